#pragma once

#include "chainlist.h"
#include "stack.h"
#include "swimmer.h"

class Lagoon;

class Player : public Swimmer {
public:
  Player(Lagoon* lagoon, Tile start);
  void update();

private:
  Lagoon* lagoon;
  Stack<Tile> plans;     // the tiles still to visit
  ChainList<Tile> seen;  // the tiles that need no plan
};
