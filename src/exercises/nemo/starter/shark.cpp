#include "shark.h"

#include <iostream>

#include "aquarium.h"
#include "utils.h"

void Shark::update() {
  const int step = randInt(0, 1) == 0 ? -1 : 1;
  const bool isSideways = randInt(0, 1) == 0;
  const Point next(getCurr().getX() + (isSideways ? step : 0), getCurr().getY() + (isSideways ? 0 : step));
  if (getAquarium()->isCellOpen(next)) setCurr(next);
}

void Shark::say() {
  std::cout << getName() << ": ";
  if (getInteract() == Interact::ATTACK) std::cout << "Just a nibble.";
  else if (getInteract() == Interact::GREET) std::cout << "Fancy meeting you here.";
  else std::cout << "Only passing through.";
}
