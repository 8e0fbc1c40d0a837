// The independent judge. It is compiled after a submission's files, by g++ with sanitizers, and shares nothing with
// `nemo test`. It holds the structures against std::vector, and the player against a search of its own on random mazes.
// STARTER, COURSE or QUEUE says which project it is. Its argument is the number of a mutant.
#include <sys/time.h>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

template class List<std::string>;

namespace judge {

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition))
void fail(const char* what) {
  std::fprintf(stderr, "JUDGE: %s\n", what);
  std::_Exit(1);
}

std::minstd_rand generator;
int below(int limit) { return generator() % limit; }

template <class T> T item(int n);
template <> int item(int n) { return n; }
template <> std::string item(int n) { return "long enough to be on the heap " + std::to_string(n); }

template <class Print> std::string printed(Print print) {
  std::ostringstream out;
  std::streambuf* old = std::cout.rdbuf(out.rdbuf());
  print();
  std::cout.rdbuf(old);
  return out.str();
}

template <class T> void compare(List<T>& list, const std::vector<T>& model) {
  const int size = model.size();
  CHECK(list.getSize() == size);
  CHECK(list.isEmpty() == model.empty());
  if (size > 0) CHECK(list.getFront() == model.front() && list.getRear() == model.back());
  std::ostringstream line;
  for (int i = 0; i < size; i++) {
    int first = 0;
    while (model[first] != model[i]) first++;
    CHECK(list.getItem(i) == model[i]);
    CHECK(list.findItem(model[i]) == first);
    line << model[i] << ' ';
  }
  CHECK(list.findItem(item<T>(-7)) < 0);
  CHECK(printed([&] { list.printItems(); }) == "Front " + line.str() + "Rear\n");
}

template <class T> void change(List<T>& list, std::vector<T>& model, bool grows) {
  const int size = model.size(), way = below(3), anywhere = below(size + 5) - 2;
  const T value = item<T>(below(9));
  if (grows) {
    const int index = way == 0 ? 0 : way == 1 ? size : anywhere;
    if (way == 0) list.addToFront(value);
    if (way == 1) list.addToRear(value);
    if (way == 2) list.addItem(index, value);
    model.insert(model.begin() + (index < 0 ? 0 : index > size ? size : index), value);
  } else {
    const int index = way == 0 ? 0 : way == 1 ? size - 1 : anywhere;
    const bool isThere = index >= 0 && index < size;
    CHECK((way == 0 ? list.deleteFront() : way == 1 ? list.deleteRear() : list.deleteItem(index)) == isThere);
    if (isThere) model.erase(model.begin() + index);
  }
}

template <class T> void testList() {
  for (int round = 0; round < 120; round++) {
    // On the heap, the sanitizer fills what is never set with a pattern.
    List<T>* list = new List<T>;
    std::vector<T> model;
    for (int left = round % 10 == 0 ? round / 2 : below(16); left > 0; left--) {
      change(*list, model, below(10) < (round % 2 ? 5 : 7));
      if (below(3) > 0) compare(*list, model);
    }
    compare(*list, model);
#ifdef COPIES
    List<T>*copy = new List<T>(*list), *assigned = new List<T>;
    for (int left = below(3); left > 0; left--) assigned->addToRear(item<T>(left));
    compare(const_cast<List<T>&>(*assigned = *list), model);
    *list = *list;
    for (List<T>* one : {copy, assigned}) {
      std::vector<T> its = model;
      compare(*one, its);
      for (int i = 0; i < 3; i++) change(*one, its, below(2));
      compare(*one, its);
      delete one;
    }
    compare(*list, model);
#endif
    delete list;
  }
}

// A stack need not have a getSize. If it has one, the first of these is the better match.
template <class S> auto hasSize(S& stack, int size) -> decltype(stack.getSize() == size) { return stack.getSize() == size; }
template <class S> bool hasSize(S&, long) { return true; }

template <class T> void testStack() {
  Stack<T>* stack = new Stack<T>;
  std::vector<T> model;
  for (int i = 0; i < 200; i++) {
    CHECK(stack->isEmpty() == model.empty() && hasSize(*stack, int(model.size())));
    if (!model.empty()) CHECK(stack->peek() == model.back());
    if (i > 0 && below(100) < 25 + i / 4) {
      model.push_back(item<T>(i));
      stack->push(model.back());
    } else {
      stack->pop();
      if (!model.empty()) model.pop_back();
    }
  }
  const std::string shown = printed([&] { stack->printStack(); });
  for (const T& one : model) CHECK(shown.find(printed([&] { std::cout << one; })) != std::string::npos);
  delete stack;
}

template <class T> void testQueue() {
#ifndef STARTER
  Queue<T>* queue = new Queue<T>;
  std::vector<T> model;
  for (int i = 0; i < 200; i++) {
    CHECK(queue->isEmpty() == model.empty());
    if (!model.empty()) CHECK(queue->getNext() == model.front());
    if (i > 0 && below(100) < 25 + i / 4) {
      model.push_back(item<T>(i));
      queue->enqueue(model.back());
    } else {
      queue->dequeue();
      if (!model.empty()) model.erase(model.begin());
    }
  }
  delete queue;
#endif
}

#ifdef QUEUE
const bool IS_BREADTH_FIRST = true;
#else
const bool IS_BREADTH_FIRST = false;
#endif

// A maze is its text, and a cell an offset in that.
const int WIDTH = 10, HEIGHT = 7;
typedef std::vector<int> Cells;
bool isNear(int a, int b) { return a == b || std::abs(a - b) == 1 || std::abs(a - b) == WIDTH; }

std::string randomMaze() {
  std::string maze;
  const int walls = 10 + below(40);
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH - 1; x++) maze += x % (WIDTH - 2) == 0 || y % (HEIGHT - 1) == 0 || below(100) < walls ? 'X' : ' ';
    maze += '\n';
  }
  for (char mark : {'S', 'E'}) {
    int cell;
    do cell = (1 + below(HEIGHT - 2)) * WIDTH + 1 + below(WIDTH - 3);
    while (maze[cell] == 'S');
    maze[cell] = mark;
  }
  return maze;
}

Cells rightCells(std::string maze, bool retreats) {
  const int exit = maze.find('E');
  Cells frontier(1, maze.find('S')), way, cells;
  maze[frontier[0]] = 'X';
  while (!frontier.empty()) {
    const auto next = IS_BREADTH_FIRST ? frontier.begin() : frontier.end() - 1;
    const int cell = *next;
    frontier.erase(next);
    while (retreats && !way.empty() && !isNear(way.back(), cell)) {
      way.pop_back();
      cells.push_back(way.back());
    }
    way.push_back(cell);
    cells.push_back(cell);
    if (cell == exit) break;
    for (int neighbor : {cell - 1, cell + 1, cell - WIDTH, cell + WIDTH}) {
      if (maze[neighbor] != 'X') frontier.push_back(neighbor);
      maze[neighbor] = 'X';
    }
  }
  return cells;
}

bool hasBacktracked = false;

void testSearch(const std::string& maze, bool isSmooth) {
  std::ofstream("maze.txt") << maze;
#ifdef STARTER
  Aquarium world("maze.txt");
  auto where = [&] { return world.player()->getCurr().getY() * WIDTH + world.player()->getCurr().getX(); };
#else
  Aquarium world("maze.txt", isSmooth);
  auto where = [&] { return world.player()->getPosition().y * WIDTH + world.player()->getPosition().x; };
#endif
  Player* nemo = world.player();
  Cells cells(1, where());
  for (int tick = 0; nemo->getState() != State::FREEDOM && !nemo->stuck(); tick++) {
    CHECK(tick < 2000);
    world.update();
    hasBacktracked |= nemo->getState() == State::BACKTRACK;
    // Waiting on the start does no harm, and nor does waiting at the end.
    if (cells.size() > 1 || where() != cells[0]) cells.push_back(where());
  }
  while (cells.size() > 1 && cells.back() == cells[cells.size() - 2]) cells.pop_back();

  const Cells right = rightCells(maze, isSmooth && !IS_BREADTH_FIRST);
  if (isSmooth && IS_BREADTH_FIRST) {
    // Any way of travelling will do.
    size_t visited = 0;
    for (size_t i = 0; i < cells.size(); i++) {
      CHECK(i == 0 || (isNear(cells[i - 1], cells[i]) && maze[cells[i]] != 'X'));
      if (visited < right.size() && cells[i] == right[visited]) visited++;
    }
    CHECK(visited == right.size() && cells.back() == right.back());
  } else {
    CHECK(cells == right);
  }
  CHECK(nemo->getState() == (maze[right.back()] == 'E' ? State::FREEDOM : State::STUCK));
#ifndef STARTER
  delete nemo;
#endif
}

}

int main(int, char** argv) {
  using namespace judge;
  mutant = std::atoi(argv[1]);
  // Ends a loop that never does, after about twenty times the processor time that a right run takes.
  const itimerval limit = {{0, 0}, {2, 0}};
  setitimer(ITIMER_VIRTUAL, &limit, nullptr);
  testList<int>();
  testList<std::string>();
  testStack<int>();
  testStack<std::string>();
  testQueue<int>();
  testQueue<std::string>();
  for (int i = 0; i < 40; i++) {
    const std::string maze = randomMaze();
    testSearch(maze, true);
#ifndef STARTER
    testSearch(maze, false);
#endif
  }
  if (!hasBacktracked) std::fprintf(stderr, "JUDGE: never BACKTRACK\n");
}
