#include <cstdlib>

void Player::update() {
  if (m_brain.isEmpty()) {
    setState(State::STUCK);
    return;
  }
  Point target = m_brain.peek();
  int x = target.getX();
  int y = target.getY();
  if (std::abs(x - getCurr().getX()) + std::abs(y - getCurr().getY()) > 1) {
    m_backTrack.pop();
    setCurr(m_backTrack.peek());
    setState(State::BACKTRACK);
    return;
  }
  m_brain.pop();
  setCurr(target);
  m_backTrack.push(target);
  if (target == getAquarium()->getEndPoint()) {
    setState(State::FREEDOM);
    return;
  }
  setState(State::LOOKING);
  Point neighbors[4] = {Point(x - 1, y), Point(x + 1, y), Point(x, y - 1), Point(x, y + 1)};
  for (int i = 0; i < 4; i++) {
    if (getAquarium()->isCellOpen(neighbors[i]) && !_discovered(neighbors[i])) {
      m_brain.push(neighbors[i]);
      m_discovered.addToRear(neighbors[i]);
    }
  }
}
