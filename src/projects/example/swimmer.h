#pragma once

#include "tile.h"

enum class Status { SEEKING, TRAPPED, DRIFTING, HOME };

class Swimmer {
public:
  Swimmer(Tile start) : tile(start) {}

  Tile position() const { return tile; }
  void swimTo(Tile to) { tile = to; }

  Status status() const { return mood; }
  void become(Status status) { mood = status; }

private:
  Tile tile;
  Status mood = Status::SEEKING;
};
