#pragma once
#include "actor.h"
#include "list.h"
#include "queue.h"
#include "stack.h"

class Player : public Actor {
public:
  Player(Aquarium* world, Point start, bool swims) : Actor(world, start), m_swims(swims) {
    m_seen.addToRear(start);
    m_todo.push(start);
  }
  void update() override;
  bool stuck() const { return getState() == State::STUCK; }
  bool foundExit() const { return getState() == State::FREEDOM; }

private:
  void consider(Point next);
  Stack<Point> m_way;
  Stack<Point> m_todo;
  List<Point> m_seen;
  List<Point> m_parents;
  bool m_swims;
};
