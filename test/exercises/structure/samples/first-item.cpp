#include <iostream>
#include <climits>
class Node { public: int value; Node* next; Node(int value) { this->value = value; next = nullptr; } };
class LinkedList { Node* head; Node* tail; int length; public:
  LinkedList(int value) { head = tail = new Node(value); length = 1; }
  ~LinkedList() { while (head) { Node* t = head; head = head->next; delete t; } }
  void getHead() { if (head) std::cout << "Head: " << head->value; }
  void getLength() { std::cout << "Length: " << length; }
  void append(int value) { Node* n = new Node(value); if (length == 0) head = n; else tail->next = n; tail = n; length++; }
  void deleteFirst() { if (length == 0) return; Node* t = head; head = head->next; if (--length == 0) tail = nullptr; delete t; }
  Node* get(int index) { if (index < 0 || index >= length) return nullptr; Node* t = head; while (index--) t = t->next; return t; }
  bool set(int index, int value) { Node* t = get(index); if (t) t->value = value; return t; }
};
