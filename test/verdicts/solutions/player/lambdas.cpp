#include <functional>

void Player::update() {
  auto gap = [](int a, int b) { return a > b ? a - b : b - a; };
  auto swim = [this](Point to, State state) {
    setCurr(to);
    setState(state);
  };
  std::function<void(int, int)> look = [&](int dx, int dy) {
    const Point cell{getCurr().getX() + dx, getCurr().getY() + dy};
    if (_discovered(cell) || !aquarium()->isCellOpen(cell)) return;
    m_brain.push(cell);
    m_discovered.addToRear(cell);
  };
  if (m_brain.isEmpty()) return swim(getCurr(), State::STUCK);
  const auto target = m_brain.peek();
  if (gap(target.getX(), getCurr().getX()) + gap(target.getY(), getCurr().getY()) >= 2) {
    m_backTrack.pop();
    return swim(m_backTrack.peek(), State::BACKTRACK);
  }
  m_brain.pop();
  m_backTrack.push(target);
  if (target == aquarium()->getEndPoint()) return swim(target, State::FREEDOM);
  swim(target, State::LOOKING);
  look(-1, 0);
  look(1, 0);
  look(0, -1);
  look(0, 1);
}
