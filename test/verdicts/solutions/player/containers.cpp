#include <bits/stdc++.h>
using namespace std;

static vector<Point> around(Point p) {
  vector<Point> cells;
  cells.emplace_back(p.getX() - 1, p.getY());
  cells.emplace_back(p.getX() + 1, p.getY());
  cells.emplace_back(p.getX(), p.getY() - 1);
  cells.emplace_back(p.getX(), p.getY() + 1);
  return cells;
}

void Player::update() {
  if (m_brain.isEmpty()) return setState(State::STUCK);
  Point t = m_brain.peek();
  vector<Point> reach = around(getCurr());
  reach.push_back(getCurr());
  if (find(reach.begin(), reach.end(), t) == reach.end()) {
    m_backTrack.pop();
    setCurr(m_backTrack.peek());
    return setState(State::BACKTRACK);
  }
  m_brain.pop();
  m_backTrack.push(t);
  setCurr(t);
  if (t == aquarium()->getEndPoint()) return setState(State::FREEDOM);
  setState(State::LOOKING);
  set<pair<int, int>> known;
  reach = around(t);
  for (Point p : reach)
    if (_discovered(p)) known.insert({p.getX(), p.getY()});
  for (size_t i = 0; i < reach.size(); i++) {
    if (known.contains({reach[i].getX(), reach[i].getY()}) || !aquarium()->isCellOpen(reach.at(i))) continue;
    m_brain.push(reach[i]);
    m_discovered.addToRear(reach[i]);
  }
}
