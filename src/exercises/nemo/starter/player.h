#pragma once

#include <string>

#include "actor.h"
#include "list.h"
#include "stack.h"

// Nemo. You may add helpers of your own.
class Player : public Actor {
public:
  Player(Aquarium* home, Point start, std::string name, char sprite);

  void update() override;
  void say();
  bool stuck() const;

private:
  bool _discovered(Point cell);

  // The cells waiting to be visited. Its top is the target.
  Stack<Point> m_brain;

  // Every cell that was ever pushed on m_brain.
  List<Point> m_discovered;

  // The way from the start to Nemo, with his own cell on top.
  Stack<Point> m_backTrack;

  // Optional: if update() backtracks only while this is true, then it
  // can be tested both ways.
  bool m_smooth = true;
};
