#pragma once

#include <string>

#include "point.h"

enum class State { LOOKING, STUCK, BACKTRACK, FREEDOM };

// Who shares an actor's cell: only sharks, Nemo and a shark, or nobody.
enum class Interact { GREET, ATTACK, ALONE };

class Aquarium;

// Anything that swims: Nemo or a shark. It starts LOOKING and ALONE.
class Actor {
public:
  Actor(Aquarium* home, Point start, std::string name, char sprite);
  virtual ~Actor();

  // Takes one tick.
  virtual void update() = 0;

  // The character that stands for it in the maze.
  virtual char draw() const;

  std::string getName() const;

  // The cell that it is in. setCurr does not check for walls.
  Point getCurr() const;
  void setCurr(Point cell);

  State getState() const;
  void setState(State state);

  Interact getInteract() const;
  void setInteract(Interact interact);

  // The aquarium that it lives in, under either name.
  Aquarium* getAquarium() const;
  Aquarium* aquarium() const;

private:
  Aquarium* m_aquarium;
  Point m_curr;
  std::string m_name;
  char m_sprite;
  State m_state = State::LOOKING;
  Interact m_interact = Interact::ALONE;
};
