#include <cstring>

void Player::update()
{
	const int dx[4] = { -1, 1, 0, 0 };
	const int dy[4] = { 0, 0, -1, 1 };
	if (m_brain.isEmpty())
	{
		setState(State::STUCK);
		return;
	}
	if (!m_isReady)
	{
		memset(m_marked, 0, sizeof m_marked);
		m_marked[getCurr().getY()][getCurr().getX()] = true;
		m_isReady = true;
	}
	Point goal = m_brain.peek();
	bool close = goal == getCurr();
	for (int d = 0; d < 4; d++)
		if (Point(getCurr().getX() + dx[d], getCurr().getY() + dy[d]) == goal)
			close = true;
	if (!close)
	{
		m_backTrack.pop();
		setCurr(m_backTrack.peek());
		setState(State::BACKTRACK);
	}
	else
	{
		m_brain.pop();
		m_backTrack.push(goal);
		setCurr(goal);
		setState(State::LOOKING);
		if (goal == getAquarium()->getEndPoint())
			setState(State::FREEDOM);
		else
			for (int d = 0; d < 4; d++)
			{
				int col = goal.getX() + dx[d];
				int row = goal.getY() + dy[d];
				if (getAquarium()->isCellOpen(Point(col, row)) && !m_marked[row][col])
				{
					m_marked[row][col] = true;
					m_discovered.addToRear(Point(col, row));
					m_brain.push(Point(col, row));
				}
			}
	}
}
