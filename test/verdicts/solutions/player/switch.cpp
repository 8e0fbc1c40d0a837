#include <cmath>

enum Heading { WEST, EAST, NORTH, SOUTH };

static Point step(Point from, int heading) {
  switch (heading) {
    case WEST:
      from.set(from.getX() - 1, from.getY());
      break;
    case EAST:
      from.set(from.getX() + 1, from.getY());
      break;
    case NORTH:
      from.set(from.getX(), from.getY() - 1);
      break;
    default:
      from.set(from.getX(), from.getY() + 1);
  }
  return from;
}

static bool isNear(Point a, Point b) {
  return sqrt(pow(a.getX() - b.getX(), 2) + pow(a.getY() - b.getY(), 2)) <= 1.0;
}

void Player::update() {
  switch (getState()) {
    case State::LOOKING:
      if (m_brain.isEmpty()) {
        setState(State::STUCK);
        break;
      }
      // falls through
    case State::BACKTRACK:
      if (isNear(getCurr(), m_brain.peek())) visit();
      else retreat();
      break;
    case State::STUCK:
    case State::FREEDOM:
      break;
  }
}

void Player::retreat() {
  setState(State::BACKTRACK);
  m_backTrack.pop();
  setCurr(m_backTrack.peek());
}

void Player::visit() {
  setCurr(m_brain.peek());
  m_brain.pop();
  m_backTrack.push(getCurr());
  setState(getCurr() == aquarium()->getEndPoint() ? State::FREEDOM : State::LOOKING);
  for (int heading = WEST; heading <= SOUTH && getState() == State::LOOKING; heading++) {
    Point next = step(getCurr(), heading);
    if (!aquarium()->isCellOpen(next)) continue;
    if (_discovered(next)) continue;
    m_discovered.addToFront(next);
    m_brain.push(next);
  }
}
