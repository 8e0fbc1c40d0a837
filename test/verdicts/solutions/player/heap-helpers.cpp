#include <cstdlib>

static Point* neighborsOf(const Point* center) {
  Point* cells = new Point[4];
  cells[0].set(center->getX() - 1, center->getY());
  cells[1].set(center->getX() + 1, center->getY());
  cells[2].set(center->getX(), center->getY() - 1);
  cells[3].set(center->getX(), center->getY() + 1);
  return cells;
}

static int stepsBetween(Point a, Point b) {
  int* parts = (int*)malloc(2 * sizeof(int));
  parts[0] = abs(a.getX() - b.getX());
  parts[1] = abs(a.getY() - b.getY());
  int sum = parts[0] + parts[1];
  free(parts);
  return sum;
}

void Player::update() {
  if (m_brain.isEmpty()) {
    setState(State::STUCK);
    return;
  }
  Point* target = new Point(m_brain.peek());
  if (stepsBetween(*target, getCurr()) > 1) {
    delete target;
    m_backTrack.pop();
    setCurr(m_backTrack.peek());
    setState(State::BACKTRACK);
    return;
  }
  m_brain.pop();
  setCurr(*target);
  m_backTrack.push(*target);
  if (*target == getAquarium()->getEndPoint()) {
    setState(State::FREEDOM);
  } else {
    setState(State::LOOKING);
    Point* cells = neighborsOf(target);
    for (Point* cell = cells; cell < cells + 4; cell++) {
      if (getAquarium()->isCellOpen(*cell) && !_discovered(*cell)) {
        m_brain.push(*cell);
        m_discovered.addToRear(*cell);
      }
    }
    delete[] cells;
  }
  delete target;
}
