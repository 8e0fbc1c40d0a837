#include <cstdlib>

struct Action {
  virtual ~Action() {}
  virtual Point take(Stack<Point>& todo, Stack<Point>& way) = 0;
};

struct Retreat : Action {
  Point take(Stack<Point>&, Stack<Point>& way) override {
    way.pop();
    return way.peek();
  }
};

struct Advance : Action {
  Point take(Stack<Point>& todo, Stack<Point>& way) override {
    way.push(todo.peek());
    todo.pop();
    return way.peek();
  }
};

void Player::consider(Point next) {
  if (m_seen.findItem(next) >= 0 || !world->isOpen(next)) return;
  m_todo.push(next);
  m_seen.addToFront(next);
}

void Player::update() {
  if (m_todo.isEmpty()) return setState(State::STUCK);
  int steps = abs(m_todo.peek().x - getPosition().x) + abs(m_todo.peek().y - getPosition().y);
  bool retreats = m_swims && steps > 1;
  Action* action = nullptr;
  if (retreats) action = new Retreat;
  else action = new Advance;
  setPosition(action->take(m_todo, m_way));
  delete action;
  if (retreats) return setState(State::BACKTRACK);
  if (world->isExit(getPosition())) return setState(State::FREEDOM);
  setState(State::LOOKING);
  for (int i = 0; i < 4; i++) {
    Point next = getPosition();
    (i < 2 ? next.x : next.y) += i % 2 * 2 - 1;
    consider(next);
  }
}
