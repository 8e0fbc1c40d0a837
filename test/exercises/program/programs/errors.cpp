// Each case has one error, on the line whose comment gives its name, its kind, and words of its message.
#include <cassert>
#include <cstring>
#include <iostream>
#include <stack>
#include <string>
#include <vector>
using namespace std;

struct Node { int item; Node* next; bool seen; string name; };
struct Box { int items[2]; int after; int first() { return items[0]; } };
int table[4];
int* escape() { int local = 1; int* pointer = &local; return pointer; }
int noReturn(int n) {
  if (n > 0) return n;  // no-return uninitialized: ends without returning
}
int forever(int n) { return forever(n + 1) + 1; }  // recursion stack-overflow: base case
void thrower() { throw runtime_error("no fish"); }  // throw exception: "no fish"

int main(int argc, char* argv[]) {
  const string name = argv[1];
  Node* node = new Node;
  Node* none = nullptr;
  Node* gone = new Node();
  delete gone;
  int local[3] = {}, unset, three = argc + 1, *heap = new int[3](), *inner;
  char letter;
  Box box{};
  vector<int> numbers(3);
  stack<int> empty;
  { int scoped = 1; inner = &scoped; }
  if (name == "null") cout << none->item;  // null null: follows none, which is nullptr
  if (name == "null-method") ((Box*)none)->first();  // null-method null: follows none
  if (name == "freed") cout << gone->next;  // freed freed: a Node that main() deleted on line 25
  if (name == "freed-string") cout << gone->name;  // freed-string freed: follows gone
  if (name == "twice") delete gone;  // twice double-free: deletes gone
  if (name == "array-form") delete[] node;  // array-form bad-free: came from new on line 22
  if (name == "single-form") delete heap;  // single-form bad-free: Use delete[] instead
  if (name == "free-form") free(node);  // free-form bad-free: uses free on node
  if (name == "not-heap") delete &box;  // not-heap bad-free: the variable box
  if (name == "local") local[three] = 1;  // local out-of-bounds: index 3 of local
  if (name == "global") table[three + 1] = 1;  // global out-of-bounds: index 4 of table
  if (name == "member") box.items[three - 1] = 1;  // member out-of-bounds: index 2 of box.items
  if (name == "heap") heap[three] = 1;  // heap out-of-bounds: 12 bytes, but this needs at least 16
  if (name == "before") cout << heap[-1];  // before out-of-bounds: before the start
  if (name == "walk") for (int* at = table; ; at++) *at = 1;  // walk out-of-bounds: past the end of table
  if (name == "vector") numbers[three] = 1;  // vector out-of-bounds: outside numbers
  if (name == "string") cout << name[99];  // string out-of-bounds: outside name
  if (name == "empty") empty.top();  // empty out-of-bounds: empty, which is empty
  if (name == "strcpy") strcpy((char*)malloc(name.size()), name.c_str());  // strcpy out-of-bounds: 6 bytes, but this needs at least 7
  if (name == "sum") three += unset;  // sum uninitialized: uses unset
  if (name == "print") cout << node->item;  // print uninitialized: uses node->item
  if (name == "bool") if (node->seen) cout << 1;  // bool uninitialized: uses node->seen
  if (name == "char") while (letter != 'q') cin >> letter;  // char uninitialized: uses letter
  if (name == "pointer") node->next->item = 1;  // pointer uninitialized: follows node->next
  if (name == "returned") { int* pointer = escape(); noReturn(1); cout << *pointer; }  // returned dangling: local, a local variable of escape()
  if (name == "scope") cout << *inner;  // scope dangling: scoped
  if (name == "no-return") cout << noReturn(0);
  if (name == "recursion") forever(0);
  if (name == "throw") thrower();
  if (name == "at") numbers.at(three);  // at exception: uses an index that is outside numbers. The out_of_range exception
  if (name == "assert") assert(three == 4);  // assert assert: three == 4
  if (name == "divide") cout << 1 / (three - 3);  // divide division: by zero
  if (name == "shift") cout << (long(three) << (three + 29));  // shift out-of-bounds: A long has 32 bits here
  if (name == "memory") for (;;) new char[1 << 24];  // memory memory: 256 MB
  if (name == "circle") for (node->next = node; node; ) node = node->next;  // circle endless: same state
  if (name == "counting") for (unsigned turn = 1; turn != 0; turn += 2) three++;  // counting limit: was stopped in this loop
}
