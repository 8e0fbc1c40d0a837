#include "player.h"

#include <iostream>

#include "lagoon.h"

Player::Player(Lagoon* lagoon, Tile start)
    : Swimmer(start), lagoon(lagoon) {
  plans.enqueue(start);
}

// One tick. The fish does not search by itself:
// it should follow every current of the lagoon.
void Player::update() {
  if (plans.empty()) return become(Status::TRAPPED);

  Tile target = plans.front();
  swimTo(lagoon->carryToward(target));
  if (position() != target) {
    return become(Status::DRIFTING);
  }

  plans.dequeue();
  std::cout << "Visiting " << target << "\n";
  if (lagoon->isExit(target)) {
    return become(Status::HOME);
  }

  become(Status::SEEKING);
  auto tiles = lagoon->downstreamOf(target);
  for (size_t i = 0; i < tiles.size() && i < 2; i++) {
    plans.enqueue(tiles[i]);
  }
}
