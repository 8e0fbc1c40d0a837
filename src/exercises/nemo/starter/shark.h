#pragma once

#include "actor.h"

// Swims at random. A bite never changes Nemo's search.
class Shark : public Actor {
public:
  using Actor::Actor;

  void update() override;
  void say();
};
