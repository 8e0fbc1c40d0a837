#include "player.h"
#include <cstdlib>
#include "aquarium.h"

static int gap(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

void Player::consider(Point next) {
  if (world->isOpen(next) && m_seen.findItem(next) == -1) {
    m_seen.addToRear(next);
    m_parents.addToRear(getPosition());
    m_todo.enqueue(next);
  }
}

void Player::update() {
  if (m_todo.isEmpty()) {
    setState(State::STUCK);
    return;
  }
  Point target = m_todo.getNext();
  auto parentOf = [&](Point p) { return m_parents.getItem(m_seen.findItem(p) - 1); };
  if (m_swims && gap(getPosition(), target) > 1) {
    Point step = target;
    while (!(step == m_seen.getFront() || parentOf(step) == getPosition())) step = parentOf(step);
    setPosition(step == m_seen.getFront() ? parentOf(getPosition()) : step);
    return;
  }
  m_todo.dequeue();
  setPosition(target);
  if (world->isExit(target)) {
    setState(State::FREEDOM);
    return;
  }
  consider(Point(target.x - 1, target.y));
  consider(Point(target.x + 1, target.y));
  consider(Point(target.x, target.y - 1));
  consider(Point(target.x, target.y + 1));
}
