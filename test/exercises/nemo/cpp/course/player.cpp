#include "player.h"
#include <cstdlib>
#include "aquarium.h"

static int gap(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

void Player::consider(Point next) {
  if (world->isOpen(next) && m_seen.findItem(next) == -1) {
    m_seen.addToRear(next);
    m_todo.push(next);
  }
}

void Player::update() {
  if (m_todo.isEmpty()) {
    setState(State::STUCK);
    return;
  }
  Point target = m_todo.peek();
  if (m_swims && gap(getPosition(), target) > 1) {
    m_way.pop();
    setPosition(m_way.peek());
    setState(State::BACKTRACK);
    return;
  }
  m_todo.pop();
  setPosition(target);
  m_way.push(target);
  setState(State::LOOKING);
  if (world->isExit(target)) {
    setState(State::FREEDOM);
    return;
  }
  consider(Point(target.x - 1, target.y));
  consider(Point(target.x + 1, target.y));
  consider(Point(target.x, target.y - 1));
  consider(Point(target.x, target.y + 1));
}
