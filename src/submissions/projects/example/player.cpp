#include "player.h"

#include <iostream>

#include "lagoon.h"

Player::Player(Lagoon* lagoon, Tile start)
    : Swimmer(start), lagoon(lagoon) {
  plans.push(start);
  seen.append(start);
}

// One tick of a depth-first search.
void Player::update() {
  if (plans.empty()) return become(Status::TRAPPED);

  Tile target = plans.top();
  if (lagoon->isTooFar(target)) {
    swimTo(lagoon->wayBack());
    return become(Status::RETURNING);
  }

  plans.pop();
  swimTo(target);
  std::cout << "Visiting " << target << "\n";
  if (lagoon->isExit(target)) return become(Status::HOME);

  become(Status::SEEKING);
  seen.append(target);
  for (Tile next : lagoon->openAround(target)) {
    if (seen.indexOf(next) >= 0) continue;
    plans.push(next);
  }
}
