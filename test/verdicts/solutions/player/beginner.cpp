using namespace std;

void Player::update() {
  cout << "---- update ----" << endl;
  m_brain.printStack();
  if (m_brain.isEmpty() == true) {
    cout << "STUCK :(" << endl;
    setState(State::STUCK);
    return;
  }
  int myX = getCurr().getX();
  int myY = getCurr().getY();
  int x = m_brain.peek().getX();
  int y = m_brain.peek().getY();
  bool nextTo = false;
  if (myX == x && myY == y) {
    nextTo = true;
  } else if (myX == x && (myY == y + 1 || myY == y - 1)) {
    nextTo = true;
  } else if (myY == y && (myX == x + 1 || myX == x - 1)) {
    nextTo = true;
  }
  if (nextTo == false) {
    setState(State::BACKTRACK);
    m_backTrack.pop();
    Point back = m_backTrack.peek();
    setCurr(back);
  }
  if (nextTo == true) {
    setState(State::LOOKING);
    setCurr(Point(x, y));
    m_backTrack.push(Point(x, y));
    m_brain.pop();
    if (x == getAquarium()->getEndPoint().getX() && y == getAquarium()->getEndPoint().getY()) {
      setState(State::FREEDOM);
      return;
    }
    Point west(x - 1, y);
    Point east(x + 1, y);
    Point north(x, y - 1);
    Point south(x, y + 1);
    if (getAquarium()->isCellOpen(west) && _discovered(west) == false) {
      m_brain.push(west);
      m_discovered.addToRear(west);
    }
    if (getAquarium()->isCellOpen(east) && _discovered(east) == false) {
      m_brain.push(east);
      m_discovered.addToRear(east);
    }
    if (getAquarium()->isCellOpen(north) && _discovered(north) == false) {
      m_brain.push(north);
      m_discovered.addToRear(north);
    }
    if (getAquarium()->isCellOpen(south) && _discovered(south) == false) {
      m_brain.push(south);
      m_discovered.addToRear(south);
    }
  }
}
