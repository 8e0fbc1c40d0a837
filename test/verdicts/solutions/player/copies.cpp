#include <cstdlib>

// Takes a copy, so that it can look under the top.
static Point second(Stack<Point> copy) {
  copy.pop();
  return copy.peek();
}

void Player::consider(Point next) {
  if (world->isOpen(next) && m_seen.findItem(next) < 0) {
    m_seen.addToRear(next);
    m_todo.push(next);
  }
}

void Player::update() {
  if (stuck() || foundExit()) return;
  if (m_todo.isEmpty()) return setState(State::STUCK);
  Point p = m_todo.peek();
  if (m_swims) {
    if (abs(p.x - getPosition().x) + abs(p.y - getPosition().y) > 1) {
      setPosition(second(m_way));
      m_way.pop();
      return setState(State::BACKTRACK);
    }
    m_way.push(p);
  }
  m_todo.pop();
  setPosition(p);
  if (world->isExit(p)) return setState(State::FREEDOM);
  setState(State::LOOKING);
  consider({p.x - 1, p.y});
  consider({p.x + 1, p.y});
  consider({p.x, p.y - 1});
  consider({p.x, p.y + 1});
}
