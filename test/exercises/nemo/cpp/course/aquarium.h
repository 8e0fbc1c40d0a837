#pragma once
#include <string>
#include "list.h"
#include "point.h"

class Player;

class Aquarium {
public:
  Aquarium(std::string path, bool swims);
  Player* player() const { return nemo; }
  bool isOpen(Point p) const { return water.findItem(p) != -1; }
  bool isExit(Point p) const { return p == wayOut; }
  void update();
  void interact() {}

private:
  List<Point> water;
  Point wayOut;
  Player* nemo = nullptr;
};
