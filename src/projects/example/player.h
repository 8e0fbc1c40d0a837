#pragma once

#include "queue.h"
#include "swimmer.h"

class Lagoon;

class Player : public Swimmer {
public:
  Player(Lagoon* lagoon, Tile start);
  void update();

private:
  Lagoon* lagoon;
  Queue<Tile> plans;  // the tiles still to visit
};
