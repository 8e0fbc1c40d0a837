// This program crashes. Stack has no copy constructor,
// so a copy gets the same "top" pointer, and not nodes
// of its own. Watch who deletes them first.
// To fix it, write that constructor.
#include <iostream>
using namespace std;

struct Node {
  int item;
  Node* next;
};

struct Stack {
  Node* top = nullptr;

  void push(int item) { top = new Node{item, top}; }

  ~Stack() {
    while (top != nullptr) {
      Node* rest = top->next;
      delete top;
      top = rest;
    }
  }
};

void printTop(const Stack& original) {
  Stack copy = original;
  cout << copy.top->item << endl;
}

int main() {
  Stack stack;
  stack.push(10);
  stack.push(20);
  printTop(stack);
  cout << stack.top->item << endl;
}
