#include <cstdlib>

// The way back leaves out Nemo's own cell, and the neighbors go through a stack of their own.
void Player::update() {
  if (m_brain.isEmpty()) return setState(State::STUCK);
  const Point here = getCurr();
  const Point target = m_brain.peek();
  if (abs(here.getX() - target.getX()) + abs(here.getY() - target.getY()) > 1) {
    setState(State::BACKTRACK);
    setCurr(m_backTrack.peek());
    m_backTrack.pop();
    return;
  }
  if (!(here == target)) m_backTrack.push(here);
  setCurr(target);
  m_brain.pop();
  if (target == aquarium()->getEndPoint()) return setState(State::FREEDOM);
  setState(State::LOOKING);
  Stack<Point> waiting;
  for (int sign = 1; sign >= -1; sign -= 2) waiting.push(Point(target.getX(), target.getY() + sign));
  for (int sign = 1; sign >= -1; sign -= 2) waiting.push(Point(target.getX() + sign, target.getY()));
  while (!waiting.isEmpty()) {
    if (aquarium()->isCellOpen(waiting.peek()) && !_discovered(waiting.peek())) {
      m_brain.push(waiting.peek());
      m_discovered.addItem(0, waiting.peek());
    }
    waiting.pop();
  }
}
