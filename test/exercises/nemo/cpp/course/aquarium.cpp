#include "aquarium.h"
#include <fstream>
#include "player.h"

Aquarium::Aquarium(std::string path, bool swims) {
  std::ifstream in(path);
  Point at;
  for (char symbol; in.get(symbol); at = symbol == '\n' ? Point(0, at.y + 1) : Point(at.x + 1, at.y)) {
    if (symbol != 'X' && symbol != '\n') water.addToFront(at);
    if (symbol == 'E') wayOut = at;
    if (symbol == 'S') nemo = new Player(this, at, swims);
  }
}

void Aquarium::update() { nemo->update(); }
