#include "lagoon.h"

#include <fstream>

static std::vector<Tile> around(Tile tile) {
  return {{tile.x - 1, tile.y}, {tile.x + 1, tile.y}, {tile.x, tile.y - 1}, {tile.x, tile.y + 1}};
}

Lagoon::Lagoon(std::string filename, bool isSmooth) : isSmooth(isSmooth) {
  std::ifstream file(filename);
  for (std::string row; std::getline(file, row);) {
    size_t x = row.find('S');
    if (x != std::string::npos) fish = std::make_unique<Player>(this, Tile{int(x), int(rows.size())});
    rows.push_back(row);
  }
  flowFrom(fish->position());
}

void Lagoon::flowFrom(Tile start) {
  upstream[start] = start;
  std::vector<Tile> wet = {start};
  for (size_t i = 0; i < wet.size(); i++) {
    for (Tile tile : around(wet[i])) {
      if (rows[tile.y][tile.x] != 'X' && upstream.emplace(tile, wet[i]).second) wet.push_back(tile);
    }
  }
}

std::vector<Tile> Lagoon::downstreamOf(Tile from) const {
  std::vector<Tile> tiles;
  for (Tile tile : around(from)) {
    if (upstream.count(tile) > 0 && upstream.at(tile) == from) tiles.push_back(tile);
  }
  return tiles;
}

Tile Lagoon::carryToward(Tile target) const {
  Tile here = fish->position();
  if (!isSmooth || target == here) return target;
  // Downstream if the target lies that way, and else upstream.
  for (Tile tile = target; upstream.at(tile) != tile; tile = upstream.at(tile)) {
    if (upstream.at(tile) == here) return tile;
  }
  return upstream.at(here);
}
