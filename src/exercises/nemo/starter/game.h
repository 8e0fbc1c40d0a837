#pragma once

#include <string>

#include "aquarium.h"

// A search that takes longer than this is assumed to be going in circles.
const int MAX_STEPS = 5000;

// Shows the search in the console, one tick at a time.
class Game {
public:
  Game(std::string filename, int sharkCount);

  void play();

private:
  void show();

  // Waits for the user, or for a moment. False if they want to quit.
  bool wait();

  Aquarium m_aquarium;
  bool m_isAutomatic = false;
};
