#include <stdexcept>
#include <string>

struct TooFar {};

static void requireNear(Point a, Point b) {
  int dx = a.getX() - b.getX();
  int dy = a.getY() - b.getY();
  if (dx != 0 && dy != 0) throw TooFar();
  if (dx + dy > 1 || dx + dy < -1) throw TooFar();
}

static Point moved(Point from, char letter) {
  int x = from.getX() + (letter == 'E') - (letter == 'W');
  int y = from.getY() + (letter == 'S') - (letter == 'N');
  return Point(x, y);
}

// It needs a stack whose peek throws when it is empty.
void Player::update() {
  try {
    Point target = m_brain.peek();
    requireNear(target, getCurr());
    m_brain.pop();
    m_backTrack.push(target);
    setCurr(target);
    if (target == aquarium()->getEndPoint()) throw State::FREEDOM;
    setState(State::LOOKING);
    const std::string order = "WENS";
    for (unsigned i = 0; i < order.length(); i++) {
      Point cell = moved(target, order[i]);
      if (!aquarium()->isCellOpen(cell) || _discovered(cell)) continue;
      m_brain.push(cell);
      m_discovered.addToRear(cell);
    }
  } catch (TooFar) {
    m_backTrack.pop();
    setCurr(m_backTrack.peek());
    setState(State::BACKTRACK);
  } catch (State last) {
    setState(last);
  } catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
    setState(State::STUCK);
  }
}
