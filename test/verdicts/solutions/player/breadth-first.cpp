#include <algorithm>
#include <vector>

// The cells from this one up to the start. The parent of the cell at i in seen is at i - 1 in parents.
static std::vector<Point> ancestors(Point cell, List<Point>& seen, List<Point>& parents) {
  std::vector<Point> way(1, cell);
  for (int i = seen.findItem(cell); i > 0; i = seen.findItem(way.back())) way.push_back(parents.getItem(i - 1));
  return way;
}

void Player::consider(Point next) {
  if (!world->isOpen(next) || m_seen.findItem(next) != -1) return;
  m_seen.addToRear(next);
  m_parents.addToRear(getPosition());
  m_todo.enqueue(next);
}

void Player::update() {
  if (m_todo.isEmpty()) return setState(State::STUCK);
  Point target = m_todo.getNext();
  Point step = target;
  if (m_swims && !(getPosition() == target)) {
    std::vector<Point> down = ancestors(target, m_seen, m_parents);
    auto here = std::find(down.begin(), down.end(), getPosition());
    if (here == down.end()) step = m_parents.getItem(m_seen.findItem(getPosition()) - 1);
    else step = *(here - 1);
  }
  setPosition(step);
  if (!(step == target)) return setState(State::BACKTRACK);
  m_todo.dequeue();
  if (world->isExit(step)) return setState(State::FREEDOM);
  setState(State::LOOKING);
  consider(Point(step.x - 1, step.y));
  consider(Point(step.x + 1, step.y));
  consider(Point(step.x, step.y - 1));
  consider(Point(step.x, step.y + 1));
}
