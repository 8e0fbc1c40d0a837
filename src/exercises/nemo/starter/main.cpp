#include "game.h"

// Change this file as you like, to try your List or Stack. "nemo test" leaves it out.
int main(int argc, char* argv[]) {
  const int sharkCount = 3;
  Game game(argc > 1 ? argv[1] : "maze.txt", sharkCount);
  game.play();
}
