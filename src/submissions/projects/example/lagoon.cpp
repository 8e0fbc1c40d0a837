#include "lagoon.h"

#include <cstdlib>
#include <fstream>

Lagoon::Lagoon(std::string filename, bool isSmooth) : isSmooth(isSmooth) {
  std::ifstream file(filename);
  for (std::string row; std::getline(file, row);) {
    size_t x = row.find('S');
    if (x != std::string::npos) fish = std::make_unique<Player>(this, Tile{int(x), int(rows.size())});
    rows.push_back(row);
  }
}

void Lagoon::update() {
  fish->update();
  if (fish->status() == Status::RETURNING) crumbs.pop_back();
  else crumbs.push_back(fish->position());
}

bool Lagoon::isExit(Tile tile) const { return rows[tile.y][tile.x] == 'E'; }

std::vector<Tile> Lagoon::openAround(Tile tile) const {
  std::vector<Tile> open;
  for (Tile step : {Tile{-1, 0}, Tile{1, 0}, Tile{0, -1}, Tile{0, 1}}) {
    Tile next{tile.x + step.x, tile.y + step.y};
    if (rows[next.y][next.x] != 'X') open.push_back(next);
  }
  return open;
}

bool Lagoon::isTooFar(Tile tile) const {
  Tile here = fish->position();
  return isSmooth && std::abs(tile.x - here.x) + std::abs(tile.y - here.y) > 1;
}

Tile Lagoon::wayBack() const { return crumbs.at(crumbs.size() - 2); }
