// check_list.cpp, from Stacked Nemo: tests your List<Type> and Stack<Type>.
//
// Put it beside list.h and stack.h, and compile it in place of main.cpp:
//
//     g++ -std=c++11 check_list.cpp -o check_list
//     ./check_list               runs every test
//     ./check_list deleteRear    runs one
//
// In Visual Studio or Xcode, make a new console project that holds only these three files.
// Each call is printed before it is made. If the program crashes or hangs, the last call printed is the one to look at.

#include <algorithm>
#include <cassert>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <functional>
#include <iostream>
#include <new>
#include <sstream>
#include <string>
#include <vector>

// Many a list.h writes cout without std::, and relies on main.cpp for this line.
using namespace std;

#include "list.h"
#include "stack.h"

namespace check_list {

// ---- Memory -------------------------------------------------------------------------------------------------------
// A deleted node usually keeps its contents for a while, so a stale pointer seems to work. Here a deleted node is
// overwritten and never used again, so the same mistake shows in the same way on every run.

const int DELETED_BYTE = 0x5D;
const int DELETED_VALUE = 0x5D5D5D5D;
const int UNSET_BYTE = 0x5C;

struct Block {
  char* start;
  std::size_t size;
  bool isDeleted;
};

// The blocks that hold an item. The tests make far fewer than this.
const int MOST_NODES = 20000;
Block nodes[MOST_NODES];
int nodeCount = 0;
Block latestBlock = {nullptr, 0, false};
bool hasDeletedTwice = false;

// The operators new and delete at the end of this file come here.
void* allocate(std::size_t size) {
  void* memory = std::malloc(size == 0 ? 1 : size);
  if (memory == nullptr) throw std::bad_alloc();
  latestBlock = Block{static_cast<char*>(memory), size, false};
  // Not zero, so that a pointer which was never set does not pass for nullptr.
  return std::memset(memory, UNSET_BYTE, size);
}

void release(void* memory) {
  if (memory == latestBlock.start) latestBlock.size = 0;
  Block* node = std::find_if(nodes, nodes + nodeCount, [&](const Block& block) { return block.start == memory; });
  if (node == nodes + nodeCount) return std::free(memory);
  if (node->isDeleted) hasDeletedTwice = true;
  node->isDeleted = true;
  std::memset(memory, DELETED_BYTE, node->size);
}

bool isInside(const void* address, const Block& block) {
  const std::less<const void*> isBefore{};
  return !isBefore(address, block.start) && isBefore(address, block.start + block.size);
}

// Your Node class is private, but a new block in which an item appears must be one.
void noticeItemAt(const void* address) {
  if (!isInside(address, latestBlock)) return;
  if (nodeCount < MOST_NODES) nodes[nodeCount++] = latestBlock;
  latestBlock.size = 0;
}

// ---- Items --------------------------------------------------------------------------------------------------------

struct Fault {
  std::string message;
};

// A pointer that is left on a deleted node may not be followed by any test, so it is looked for. Your members are
// private too, but any bytes of the list or of a node that hold the address of a node must be such a pointer.
void checkPointers(void* structure, std::size_t size) {
  std::vector<Block> reached(1, Block{static_cast<char*>(structure), size, false});
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (std::size_t at = 0; at + sizeof(void*) <= reached[i].size; at += sizeof(void*)) {
      void* pointer;
      std::memcpy(&pointer, reached[i].start + at, sizeof pointer);
      const auto isTarget = [&](const Block& block) { return isInside(pointer, block); };
      const Block* node = std::find_if(nodes, nodes + nodeCount, isTarget);
      if (node == nodes + nodeCount || std::any_of(reached.begin(), reached.end(), isTarget)) continue;
      const std::string holder = i == 0 ? "head or tail" : "another node's next or prev";
      if (node->isDeleted) throw Fault{"left " + holder + " pointing to a deleted node"};
      reached.push_back(*node);
    }
  }
}

// A call that reads more items than this is taken to be in an endless loop.
const int MOST_READS = 100000;
int readsInThisCall = 0;
int livingItems = 0;

// What the lists hold. Every node has one, so an item that outlives its list is a leaked node.
class Item {
public:
  Item(int number = 0) : value(number) {
    ++livingItems;
    noticeItemAt(this);
  }
  Item(const Item& other) : Item(other.read()) {}
  ~Item() { --livingItems; }
  Item& operator=(const Item& other) {
    value = other.read();
    return *this;
  }
  bool operator==(const Item& other) const { return read() == other.read(); }
  bool operator!=(const Item& other) const { return read() != other.read(); }

  int read() const {
    if (value == DELETED_VALUE) throw Fault{"read a node that was deleted: head, tail or a next still points to it"};
    if (++readsInThisCall > MOST_READS) throw Fault{"never ends: a loop does not advance, or the links form a circle"};
    return value;
  }

private:
  int value;
};

std::ostream& operator<<(std::ostream& out, const Item& item) { return out << item.read(); }

// ---- Calls --------------------------------------------------------------------------------------------------------

// What a call should do. Other is a constructor or a destructor.
enum class Effect { Reads, Adds, Deletes, Refuses, Other };

std::string latestCall;
// The first call that left more nodes than it should. It gets the blame if any are still there at the end.
std::string leakingCall;
// The calls that have changed the current list or stack.
std::string changes;

void say(const std::string& words) {
  std::fputs(words.c_str(), stdout);
  std::fflush(stdout);
}

std::string text(int number) { return std::to_string(number); }
std::string truth(bool value) { return value ? "true" : "false"; }

// Prints a call, then makes it. A call that changes something starts a new line.
template <typename Action>
void call(const std::string& name, Effect effect, Action action) {
  const bool isChange = effect != Effect::Reads;
  const int itemsDue = livingItems + (effect == Effect::Adds ? 1 : 0) - (effect == Effect::Deletes ? 1 : 0);
  say((isChange ? "\n    " : "  ") + name);
  latestCall = name;
  readsInThisCall = 0;
  action();
  if (hasDeletedTwice) throw Fault{"deleted the same node twice"};
  if (effect != Effect::Other && livingItems > itemsDue && leakingCall.empty()) leakingCall = name;
  if (isChange) changes += " " + name;
}

// The same for a call that has a right answer. The action returns the answer as text.
template <typename Action>
void expect(const std::string& name, Effect effect, const std::string& expected, Action action) {
  call(name, effect, [&] {
    const std::string actual = action();
    if (actual != expected) throw Fault{"gave " + actual + ", but should give " + expected};
  });
}

// Your list or stack, beside the values that it should hold. After a fault it is abandoned, as deleting it might crash.
template <typename Structure>
class Checked {
public:
  explicit Checked(const std::string& name) : typeName(name) {
    changes.clear();
    say("\n");
    call(typeName + "()", Effect::Other, [&] { yours = new Structure; });
  }

  int size() const { return static_cast<int>(values.size()); }

  void destroy() {
    call("~" + typeName + "()", Effect::Other, [&] { delete yours; });
  }

protected:
  // Each item is new, and none looks like an index.
  int nextValue() { return latestValue += 100; }

  void checkIsEmpty() {
    expect("isEmpty()", Effect::Reads, truth(values.empty()), [&] { return truth(yours->isEmpty()); });
  }

  Structure* yours = nullptr;
  std::vector<int> values;

private:
  std::string typeName;
  int latestValue = 0;
};

class CheckedList : public Checked<List<Item> > {
public:
  explicit CheckedList(int itemCount) : Checked("List") {
    while (size() < itemCount) addToRear();
  }

  void addToFront() {
    const int value = nextValue();
    call("addToFront(" + text(value) + ")", Effect::Adds, [&] { yours->addToFront(Item(value)); });
    values.insert(values.begin(), value);
  }

  void addToRear() { addToRear(nextValue()); }

  void addToRear(int value) {
    call("addToRear(" + text(value) + ")", Effect::Adds, [&] { yours->addToRear(Item(value)); });
    values.push_back(value);
  }

  void addItem(int index) {
    const int value = nextValue();
    const std::string name = "addItem(" + text(index) + ", " + text(value) + ")";
    call(name, Effect::Adds, [&] { yours->addItem(index, Item(value)); });
    values.insert(values.begin() + std::min(std::max(index, 0), size()), value);
  }

  void deleteFront() {
    expectDelete("deleteFront()", 0, [&] { return yours->deleteFront(); });
  }

  void deleteRear() {
    expectDelete("deleteRear()", size() - 1, [&] { return yours->deleteRear(); });
  }

  void deleteItem(int index) {
    expectDelete("deleteItem(" + text(index) + ")", index, [&] { return yours->deleteItem(index); });
  }

  void findItem(int value) {
    const int index = static_cast<int>(std::find(values.begin(), values.end(), value) - values.begin());
    const std::string name = "findItem(" + text(value) + ")";
    expect(name, Effect::Reads, text(index < size() ? index : -1), [&] { return text(yours->findItem(Item(value))); });
  }

  // Extra spaces do not matter.
  void printItems() {
    std::string expected = "\"Front";
    for (int value : values) expected += " " + text(value);
    expect("printItems()", Effect::Reads, expected + " Rear \\n\"", [&]() -> std::string {
      CapturedOutput output;
      yours->printItems();
      return output.quotedWords();
    });
  }

  // Reads the whole list, without the calls that the course lets assert.
  void look() {
    expect("getSize()", Effect::Reads, text(size()), [&] { return text(static_cast<int>(yours->getSize())); });
    checkIsEmpty();
    if (values.empty()) return;
    expect("getFront()", Effect::Reads, text(values.front()), [&] { return text(yours->getFront().read()); });
    expect("getRear()", Effect::Reads, text(values.back()), [&] { return text(yours->getRear().read()); });
    int index = 0;
    for (int value : values) {
      const std::string name = "getItem(" + text(index) + ")";
      expect(name, Effect::Reads, text(value), [&] { return text(yours->getItem(index).read()); });
      ++index;
    }
  }

  // Looks, then adds at one end and looks again, since a wrong head or tail may show only in the next change.
  void finish(bool atFront = false) {
    look();
    if (atFront) addToFront();
    else addToRear();
    look();
    destroy();
  }

private:
  class CapturedOutput {
  public:
    CapturedOutput() : console(std::cout.rdbuf(captured.rdbuf())) {}
    ~CapturedOutput() { std::cout.rdbuf(console); }

    // With one space between words, and each line end spelled out as a word.
    std::string quotedWords() const {
      std::string spelled, word, joined = "\"";
      for (char character : captured.str()) spelled += character == '\n' ? " \\n " : std::string(1, character);
      std::istringstream in(spelled);
      while (in >> word) joined.append(joined.size() > 1 ? " " : "").append(word);
      return joined + '"';
    }

  private:
    std::ostringstream captured;
    std::streambuf* console;
  };

  template <typename Action>
  void expectDelete(const std::string& name, int index, Action action) {
    const bool exists = index >= 0 && index < size();
    expect(name, exists ? Effect::Deletes : Effect::Refuses, truth(exists), [&] { return truth(action()); });
    if (exists) values.erase(values.begin() + index);
    checkPointers(yours, sizeof *yours);
  }
};

class CheckedStack : public Checked<Stack<Item> > {
public:
  CheckedStack() : Checked("Stack") { look(); }

  void push() { push(nextValue()); }

  void push(int value) {
    call("push(" + text(value) + ")", Effect::Adds, [&] { yours->push(Item(value)); });
    values.push_back(value);
    look();
  }

  void pop() {
    call("pop()", values.empty() ? Effect::Refuses : Effect::Deletes, [&] { yours->pop(); });
    if (!values.empty()) values.pop_back();
    look();
  }

  void look() {
    checkIsEmpty();
    if (values.empty()) return;
    expect("peek()", Effect::Reads, text(values.back()), [&] { return text(yours->peek().read()); });
  }
};

// ---- Tests --------------------------------------------------------------------------------------------------------

// Call this once every list and stack has been destroyed.
void checkForLeaks() {
  if (livingItems <= 0) return;
  if (!leakingCall.empty()) latestCall = leakingCall;
  throw Fault{"leaked a node: something that was made with new is never deleted"};
}

const int LONGEST_SHORT_LIST = 4;
const int LONG_LIST = 70;

void onShortLists(void (CheckedList::*change)()) {
  for (int size = 0; size <= LONGEST_SHORT_LIST; ++size) {
    for (int atFront = 0; atFront <= 1; ++atFront) {
      CheckedList list(size);
      (list.*change)();
      list.finish(atFront == 1);
      checkForLeaks();
    }
  }
}

void atEveryIndex(void (CheckedList::*change)(int)) {
  for (int size = 0; size <= LONGEST_SHORT_LIST; ++size) {
    for (int index = -1; index <= size + 1; ++index) {
      CheckedList list(size);
      (list.*change)(index);
      list.finish();
      checkForLeaks();
    }
  }
}

void testEmpty() {
  CheckedList list(0);
  list.look();
  list.destroy();
}

void testDestructor() {
  for (int size = 1; size <= LONGEST_SHORT_LIST; ++size) {
    CheckedList(size).destroy();
    checkForLeaks();
  }
}

void testFindItem() {
  CheckedList list(0);
  for (int added : {100, 200, 100, 0, 300}) {
    list.findItem(added);
    list.addToRear(added);
    for (int sought : {100, 200, 0, 300}) list.findItem(sought);
  }
  while (list.size() > 0) {
    list.deleteRear();
    for (int sought : {100, 300}) list.findItem(sought);
  }
  list.finish();
}

void testPrintItems() {
  CheckedList list(0);
  while (list.size() < 3) {
    list.addToRear();
    list.printItems();
  }
  list.deleteRear();
  list.printItems();
  list.finish();
}

// One method may spoil a link that only another one follows, so each change is tried after each other.
void testPairs() {
  void (*const CHANGES[])(CheckedList&) = {
      [](CheckedList& list) { list.addToFront(); },
      [](CheckedList& list) { list.addToRear(); },
      [](CheckedList& list) { list.addItem(1); },
      [](CheckedList& list) { list.deleteFront(); },
      [](CheckedList& list) { list.deleteRear(); },
      [](CheckedList& list) { list.deleteItem(1); },
  };
  for (auto first : CHANGES) {
    for (auto second : CHANGES) {
      CheckedList list(3);
      first(list);
      second(list);
      for (list.look(); list.size() > 0; list.look()) list.deleteRear();
      list.finish();
      checkForLeaks();
    }
  }
}

void testTwoLists() {
  CheckedList first(2);
  CheckedList second(1);
  second.look();
  say("\n    back in the first list:");
  changes += ", then in a list that was made earlier:";
  first.finish();
  second.destroy();
}

void testLongList() {
  CheckedList list(0);
  while (list.size() < LONG_LIST) {
    list.addToFront();
    list.addToRear();
    list.addItem(list.size() * 2 / 3);
  }
  list.look();
  list.findItem(200);
  list.findItem(1);
  while (list.size() > 0) {
    list.deleteItem(list.size() * 2 / 3);
    list.deleteRear();
    list.deleteFront();
    if (list.size() % 4 == 1) list.look();
  }
  list.finish();
}

void testStack() {
  CheckedStack stack;
  for (int height : {1, 0, 3, 1, 20, 0}) {
    while (stack.size() < height) stack.push();
    while (stack.size() > height) stack.pop();
  }
  for (int value : {7, 7, 0}) stack.push(value);
  stack.pop();
  stack.pop();
  stack.destroy();
}

void testPopEmpty() {
  CheckedStack stack;
  stack.pop();
  stack.push();
  stack.destroy();
}

struct Test {
  const char* name;
  void (*run)();
};

// Later tests rely on the methods of earlier ones.
const Test TESTS[] = {
    {"empty", testEmpty},
    {"addToRear", [] { onShortLists(&CheckedList::addToRear); }},
    {"destructor", testDestructor},
    {"addToFront", [] { onShortLists(&CheckedList::addToFront); }},
    {"addItem", [] { atEveryIndex(&CheckedList::addItem); }},
    {"deleteFront", [] { onShortLists(&CheckedList::deleteFront); }},
    {"deleteRear", [] { onShortLists(&CheckedList::deleteRear); }},
    {"deleteItem", [] { atEveryIndex(&CheckedList::deleteItem); }},
    {"findItem", testFindItem},
    {"printItems", testPrintItems},
    {"pairs", testPairs},
    {"twoLists", testTwoLists},
    {"longList", testLongList},
    {"stack", testStack},
    {"popEmpty", testPopEmpty},
};

// ---- Running ------------------------------------------------------------------------------------------------------

std::string summary = "\n\n==== Summary ====\n";
const char* runningTest = "";

std::string recentChanges() {
  const std::size_t most = 200;
  return changes.size() <= most ? changes : " ..." + changes.substr(changes.find(' ', changes.size() - most));
}

// The heap may be damaged by now, so this allocates nothing.
void reportCrash(int) {
  std::printf("%sCRASH %s: %s crashed or failed an assert.\n", summary.c_str(), runningTest, latestCall.c_str());
  std::printf("      It may have followed a pointer that is null, was never set, or points to a deleted node.\n");
  std::printf("      The calls that led to it are above the summary. Later tests have not run.\n");
  std::fflush(stdout);
  std::_Exit(EXIT_FAILURE);
}

bool passes(const Test& test) {
  runningTest = test.name;
  livingItems = 0;
  leakingCall.clear();
  hasDeletedTwice = false;
  say(std::string("\n\n==== ") + test.name + " ====");
  std::string fault;
  try {
    test.run();
    checkForLeaks();
  } catch (const Fault& found) {
    fault = found.message;
  } catch (const std::exception& error) {
    fault = std::string("threw ") + error.what();
  } catch (...) {
    fault = "threw an exception";
  }
  if (fault.empty()) {
    summary += std::string("ok    ") + test.name + "\n";
  } else {
    say("\n    FAIL: " + latestCall + " " + fault + ".");
    summary += std::string("FAIL  ") + test.name + ": " + latestCall + " " + fault + ".\n";
    summary += "      Calls so far:" + recentChanges() + "\n";
  }
  return fault.empty();
}

// Runs the test of this name, or all of them if the name is empty. Returns the exit status.
int run(const std::string& name) {
  std::signal(SIGSEGV, reportCrash);
  std::signal(SIGABRT, reportCrash);
  std::signal(SIGILL, reportCrash);
#ifdef SIGBUS
  std::signal(SIGBUS, reportCrash);
#endif
  int ran = 0;
  int passed = 0;
  for (const Test& test : TESTS) {
    if (!name.empty() && name != test.name) continue;
    ++ran;
    if (passes(test)) ++passed;
  }
  if (ran == 0) {
    std::cerr << "There is no test of that name. The tests are:";
    for (const Test& test : TESTS) std::cerr << " " << test.name;
    std::cerr << std::endl;
    return 2;
  }
  say(summary + "\n" + text(passed) + " of " + text(ran) + " passed.\n");
  if (passed < ran) say("Mend the first failure first: it may be the cause of the others.\n");
  return passed == ran ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace check_list

void* operator new(std::size_t size) { return check_list::allocate(size); }
void operator delete(void* memory) noexcept { check_list::release(memory); }
#if defined(__cpp_sized_deallocation) || defined(_MSC_VER)
void operator delete(void* memory, std::size_t) noexcept { check_list::release(memory); }
#endif

int main(int argc, char* argv[]) { return check_list::run(argc > 1 ? argv[1] : ""); }
