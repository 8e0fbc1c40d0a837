// Reverses a linked list without moving a node.
// Step through the loop, and watch each arrow turn.
// Why must "rest" be saved first? Swap lines 17 and 18.
#include <iostream>
using namespace std;

struct Node {
  int item;
  Node* next;
};

Node* reversed(Node* head) {
  Node* done = nullptr;
  // "done" leads to the nodes that are already turned,
  // and "head" to those that are not.
  while (head != nullptr) {
    Node* rest = head->next;
    head->next = done;
    done = head;
    head = rest;
  }
  return done;
}

int main() {
  Node* list = nullptr;
  for (int item = 30; item > 0; item -= 10)
    list = new Node{item, list};

  list = reversed(list);

  while (list != nullptr) {
    Node* first = list;
    cout << first->item << endl;
    list = first->next;
    delete first;
  }
}
