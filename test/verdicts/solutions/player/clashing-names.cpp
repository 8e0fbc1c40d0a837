#include <cstdlib>
using namespace std;

int count = 0;
Point stack[4];
Point map;
int queue;

int distance(Point a, Point b) {
  return abs(a.getX() - b.getX()) + abs(a.getY() - b.getY());
}

void remove(Stack<Point>& from) {
  from.pop();
}

void fill(Aquarium* tank, int x, int y) {
  map.set(x, y);
  if (tank->isCellOpen(map)) stack[count++] = map;
}

void Player::update() {
  if (m_brain.isEmpty()) {
    setState(State::STUCK);
  } else if (distance(m_brain.peek(), getCurr()) > 1) {
    remove(m_backTrack);
    setCurr(m_backTrack.peek());
    setState(State::BACKTRACK);
  } else {
    Point next = m_brain.peek();
    remove(m_brain);
    setCurr(next);
    m_backTrack.push(next);
    if (next == aquarium()->getEndPoint()) {
      setState(State::FREEDOM);
      return;
    }
    setState(State::LOOKING);
    count = 0;
    fill(aquarium(), next.getX() - 1, next.getY());
    fill(aquarium(), next.getX() + 1, next.getY());
    fill(aquarium(), next.getX(), next.getY() - 1);
    fill(aquarium(), next.getX(), next.getY() + 1);
    for (queue = 0; queue < count; queue++) {
      if (_discovered(stack[queue])) continue;
      m_brain.push(stack[queue]);
      m_discovered.addToRear(stack[queue]);
    }
  }
}
