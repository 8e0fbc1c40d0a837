#pragma once

#include <memory>
#include <string>
#include <vector>

#include "player.h"

// The maze. It remembers the fish's way, so that the fish does not have to.
class Lagoon {
public:
  Lagoon(std::string filename, bool isSmooth);

  Player* player() const { return fish.get(); }
  void update();

  bool isExit(Tile tile) const;
  // The open tiles to the west, east, north and south.
  std::vector<Tile> openAround(Tile tile) const;
  // Whether the fish must swim back before it can go there.
  bool isTooFar(Tile tile) const;
  // The tile that the fish came from.
  Tile wayBack() const;

private:
  bool isSmooth;
  std::vector<std::string> rows;
  std::vector<Tile> crumbs;
  std::unique_ptr<Player> fish;
};
