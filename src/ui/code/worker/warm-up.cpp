// The browser compiles each function of Clang when it is first used. Building this uses most of those that a project needs.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

template <typename T>
struct Cell {
  virtual ~Cell() { delete next; }
  T item{};
  Cell* next = nullptr;
};

int main() {
  std::ifstream file("maze.txt");
  std::vector<std::string> rows;
  for (std::string row; std::getline(file, row);) rows.push_back(row);
  Cell<int> cell;
  cell.next = new Cell<int>(cell);
  std::cout << rows.size() + cell.item << std::endl;
}
