#pragma once

#include <ostream>

// A cell of the maze. x is the column and y the row, from 0 at the top left, so north is y - 1.
class Point {
public:
  Point();
  Point(int x, int y);

  int getX() const;
  int getY() const;
  void set(int x, int y);

  bool operator==(const Point& other) const;

private:
  int m_x;
  int m_y;
};

// Prints as (x,y).
std::ostream& operator<<(std::ostream& out, const Point& point);
