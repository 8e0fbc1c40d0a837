// Step 3 of 3: write Player::update().
// The rest of this file is finished.

#include "player.h"

#include <cassert>
#include <iostream>

#include "aquarium.h"

Player::Player(Aquarium* home, Point start, std::string name,
               char sprite)
    : Actor(home, start, name, sprite) {
  m_brain.push(start);
  m_discovered.addToRear(start);
}

// One tick of the search, in which Nemo moves at most one cell.
// README.md has the rules.
// You will need:
//
//   getCurr(), setCurr(cell)          where Nemo is
//   setState(State::LOOKING)          or BACKTRACK, STUCK, FREEDOM
//   getAquarium()->isCellOpen(cell)
//   getAquarium()->getEndPoint()      the exit
//   m_brain, m_discovered, m_backTrack
void Player::update() {
  assert(!"To do: write Player::update");
}

bool Player::stuck() const { return getState() == State::STUCK; }

bool Player::_discovered(Point cell) {
  return m_discovered.findItem(cell) >= 0;
}

void Player::say() {
  std::cout << getName() << ": ";
  if (getState() == State::FREEDOM)
    std::cout << "WEEE, open water!";
  else if (stuck())
    std::cout << "Trapped, and I have looked everywhere.";
  else if (getInteract() == Interact::ATTACK)
    std::cout << "Watch my fin!";
  else if (getState() == State::BACKTRACK)
    std::cout << "Back the way I came, to " << getCurr() << '.';
  else
    std::cout << "Looking around " << getCurr() << '.';
}
