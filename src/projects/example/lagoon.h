#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "player.h"

// The maze. Currents flow out from the start, and one of them reaches each open tile.
class Lagoon {
public:
  Lagoon(std::string filename, bool isSmooth);

  Player* player() const { return fish.get(); }
  void update() { fish->update(); }

  bool isExit(Tile tile) const { return rows[tile.y][tile.x] == 'E'; }
  // The tiles that the water flows to from this one. There are up to four.
  std::vector<Tile> downstreamOf(Tile tile) const;
  // Where the fish gets to in one tick on its way to the target.
  Tile carryToward(Tile target) const;

private:
  void flowFrom(Tile start);

  bool isSmooth;
  std::vector<std::string> rows;
  std::map<Tile, Tile> upstream;
  std::unique_ptr<Player> fish;
};
