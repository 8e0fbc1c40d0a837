#pragma once
#include <ostream>

class Point {
public:
  Point(int x = 0, int y = 0) : x(x), y(y) {}
  bool operator==(const Point& other) const { return x == other.x && y == other.y; }
  friend std::ostream& operator<<(std::ostream& out, Point p) { return out << '(' << p.x << ',' << p.y << ')'; }
  int x, y;
};
