#include "aquarium.h"

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "player.h"
#include "shark.h"
#include "utils.h"

Aquarium::Aquarium(std::string filename) {
  std::ifstream file(filename);
  for (std::string row; std::getline(file, row);) {
    // Windows ends a line with two characters.
    if (!row.empty() && row.back() == '\r') row.pop_back();
    if (!row.empty()) m_maze.push_back(row);
  }
  const std::vector<Point> starts = cellsWith("S");
  const std::vector<Point> exits = cellsWith("E");
  if (starts.size() != 1 || exits.size() != 1) {
    std::cerr << filename << (file.is_open() ? " must have one S and one E." : " was not found.") << std::endl;
    std::exit(EXIT_FAILURE);
  }
  m_end = exits[0];
  m_player = new Player(this, starts[0], "Nemo", '@');
}

Aquarium::~Aquarium() {
  delete m_player;
  for (Shark* shark : m_sharks) delete shark;
}

int Aquarium::rows() const { return static_cast<int>(m_maze.size()); }
int Aquarium::cols() const { return static_cast<int>(m_maze[0].size()); }
int Aquarium::numOpenCells() const { return static_cast<int>(cellsWith(" SE").size()); }
Point Aquarium::getEndPoint() const { return m_end; }
Player* Aquarium::player() const { return m_player; }

bool Aquarium::isCellOpen(Point cell) const {
  const int x = cell.getX();
  const int y = cell.getY();
  return y >= 0 && y < rows() && x >= 0 && x < static_cast<int>(m_maze[y].size()) && m_maze[y][x] != 'X';
}

int Aquarium::addSharks() {
  const std::vector<Point> cells = cellsWith(" E");
  const int number = static_cast<int>(m_sharks.size()) + 1;
  if (number == MAX_ACTORS) return MAX_ACTORS;
  const Point cell = cells[randInt(0, static_cast<int>(cells.size()) - 1)];
  m_sharks.push_back(new Shark(this, cell, "Shark " + std::to_string(number), 'S'));
  return number + 1;
}

void Aquarium::update() {
  m_player->update();
  for (Shark* shark : m_sharks) shark->update();
}

void Aquarium::interact() {
  m_player->setInteract(actorsAt(m_player->getCurr()).size() > 1 ? Interact::ATTACK : Interact::ALONE);
  for (Shark* shark : m_sharks) {
    if (shark->getCurr() == m_player->getCurr()) shark->setInteract(Interact::ATTACK);
    else shark->setInteract(actorsAt(shark->getCurr()).size() > 1 ? Interact::GREET : Interact::ALONE);
  }
}

void Aquarium::draw() const {
  for (int y = 0; y < rows(); y++) {
    for (int x = 0; x < cols(); x++) {
      const Point cell(x, y);
      const std::vector<Actor*> here = actorsAt(cell);
      if (here.empty()) std::cout << (!isCellOpen(cell) ? 'X' : cell == m_end ? 'E' : ' ');
      else if (here.size() == 1) std::cout << here[0]->draw();
      else if (here[0] == m_player) std::cout << '!';
      else std::cout << here.size();
    }
    std::cout << '\n';
  }
  std::cout << "===" << std::endl;
}

void Aquarium::describeSharks() const {
  for (Shark* shark : m_sharks) {
    shark->say();
    std::cout << '\n';
  }
}

std::vector<Point> Aquarium::cellsWith(const std::string& symbols) const {
  std::vector<Point> cells;
  for (int y = 0; y < rows(); y++) {
    for (int x = 0; x < static_cast<int>(m_maze[y].size()); x++) {
      if (symbols.find(m_maze[y][x]) != std::string::npos) cells.push_back(Point(x, y));
    }
  }
  return cells;
}

// Nemo comes first, if he is there.
std::vector<Actor*> Aquarium::actorsAt(Point cell) const {
  std::vector<Actor*> actors;
  if (m_player->getCurr() == cell) actors.push_back(m_player);
  for (Shark* shark : m_sharks) {
    if (shark->getCurr() == cell) actors.push_back(shark);
  }
  return actors;
}
