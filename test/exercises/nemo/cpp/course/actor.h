#pragma once
#include "point.h"

enum class State { LOOKING, STUCK, BACKTRACK, FREEDOM };
class Aquarium;

class Actor {
public:
  Actor(Aquarium* world, Point start) : world(world), where(start) {}
  virtual ~Actor() {}
  virtual void update() = 0;
  Point getPosition() const { return where; }
  void setPosition(Point p) { where = p; }
  State getState() const { return mood; }
  void setState(State s) { mood = s; }

protected:
  Aquarium* world;

private:
  Point where;
  State mood = State::LOOKING;
};
