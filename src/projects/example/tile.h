#pragma once

#include <iostream>

struct Tile {
  int x;
  int y;

  bool operator==(const Tile& other) const { return x == other.x && y == other.y; }
  bool operator!=(const Tile& other) const { return !(*this == other); }
  bool operator<(const Tile& other) const { return y != other.y ? y < other.y : x < other.x; }
};

inline std::ostream& operator<<(std::ostream& out, const Tile& tile) {
  return out << '(' << tile.x << ',' << tile.y << ')';
}
