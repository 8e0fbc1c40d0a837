#include "point.h"

Point::Point() : Point(0, 0) {}
Point::Point(int x, int y) : m_x(x), m_y(y) {}

int Point::getX() const { return m_x; }
int Point::getY() const { return m_y; }
void Point::set(int x, int y) { *this = Point(x, y); }

bool Point::operator==(const Point& other) const { return getX() == other.getX() && getY() == other.getY(); }

std::ostream& operator<<(std::ostream& out, const Point& point) {
  return out << '(' << point.getX() << ',' << point.getY() << ')';
}
