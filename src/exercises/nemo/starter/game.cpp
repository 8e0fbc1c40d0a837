#include "game.h"

#include <iostream>

#include "player.h"
#include "utils.h"

const int MILLISECONDS_A_TICK = 150;

Game::Game(std::string filename, int sharkCount) : m_aquarium(filename) {
  for (int i = 0; i < sharkCount; i++) m_aquarium.addSharks();
}

// "nemo check" reads this output, and knows from the last line how the run ended.
void Game::play() {
  const Player* nemo = m_aquarium.player();
  show();
  for (int tick = 0; tick < MAX_STEPS && !nemo->stuck() && nemo->getState() != State::FREEDOM; tick++) {
    if (!wait()) return;
    m_aquarium.update();
    m_aquarium.interact();
    show();
  }
  if (nemo->stuck()) std::cout << "Got stuck with no way out." << std::endl;
  else if (nemo->getState() == State::FREEDOM) std::cout << "You've reached the end!" << std::endl;
  else std::cout << "Reached max steps." << std::endl;
}

// The screen is not cleared, so that your own prints stay in view.
void Game::show() {
  std::cout << '\n';
  m_aquarium.draw();
  m_aquarium.player()->say();
  std::cout << '\n';
  m_aquarium.describeSharks();
  std::cout << std::flush;
}

bool Game::wait() {
  if (m_isAutomatic) {
    delay(MILLISECONDS_A_TICK);
    return true;
  }
  std::cout << "command (Enter steps, a runs to the end, q quits): ";
  std::string command;
  std::getline(std::cin, command);
  m_isAutomatic = command[0] == 'a';
  return command[0] != 'q';
}
