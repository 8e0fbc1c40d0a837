// Finds a way from the top left to the E, by recursion.
// There is no Stack here: the calls are the stack.
// Watch them pile up, and come off at a dead end.
#include <iostream>
using namespace std;

const int SIZE = 3;
char maze[SIZE][SIZE] = {
  {' ', ' ', ' '},
  {' ', '#', '#'},
  {' ', ' ', 'E'},
};

bool search(int row, int col) {
  if (maze[row][col] == 'E') return true;
  if (maze[row][col] != ' ') return false;

  maze[row][col] = '*';  // on the way
  if (col + 1 < SIZE && search(row, col + 1)) return true;
  if (row + 1 < SIZE && search(row + 1, col)) return true;
  if (col > 0 && search(row, col - 1)) return true;
  if (row > 0 && search(row - 1, col)) return true;
  maze[row][col] = '.';  // a dead end
  return false;
}

int main() {
  bool isFound = search(0, 0);
  cout << (isFound ? "Found it" : "No way out") << endl;
}
