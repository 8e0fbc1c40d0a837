#pragma once

#include <string>
#include <vector>

#include "list.h"
#include "point.h"

// Nemo and the sharks together.
const int MAX_ACTORS = 10;

class Actor;
class Player;
class Shark;

// The maze and everything that swims in it. It does not use your List, so a bug there cannot move a wall.
class Aquarium {
public:
  // Reads a maze in which X is a wall, S the start and E the exit. Ends the program if it cannot.
  Aquarium(std::string filename);
  ~Aquarium();
  Aquarium(const Aquarium&) = delete;
  Aquarium& operator=(const Aquarium&) = delete;

  int rows() const;
  int cols() const;
  int numOpenCells() const;

  // False for a wall, and for a cell outside the maze.
  bool isCellOpen(Point cell) const;

  // The exit.
  Point getEndPoint() const;

  Player* player() const;

  // Adds one shark, if there is room. Returns the number of actors.
  int addSharks();

  // One tick is update(), in which everybody moves, and then interact(), in which they meet.
  void update();
  void interact();

  // Prints the maze with everybody in it, and a line of ===.
  void draw() const;

  // Prints a line for each shark.
  void describeSharks() const;

private:
  std::vector<Point> cellsWith(const std::string& symbols) const;
  std::vector<Actor*> actorsAt(Point cell) const;

  std::vector<std::string> m_maze;
  Point m_end;
  Player* m_player = nullptr;
  std::vector<Shark*> m_sharks;
};
