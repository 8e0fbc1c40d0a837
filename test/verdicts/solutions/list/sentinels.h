#pragma once
#include <iostream>

// head and tail are dummy nodes, so no change has a special case.
template <typename T>
class List {
  struct Node {
    T value{};
    Node* prev = nullptr;
    Node* next = nullptr;
  };
  Node* head;
  Node* tail;
  int count = 0;

  Node* seek(int index) const {
    Node* at = head->next;
    while (index > 0 && at != tail) {
      at = at->next;
      --index;
    }
    return at;
  }
  void linkBefore(Node* at, const T& value) {
    Node* made = new Node();
    made->value = value;
    made->prev = at->prev;
    made->next = at;
    at->prev->next = made;
    at->prev = made;
    ++count;
  }
  bool unlink(Node* at) {
    if (at == head || at == tail) return false;
    at->prev->next = at->next;
    at->next->prev = at->prev;
    delete at;
    --count;
    return true;
  }

public:
  List() : head(new Node), tail(new Node) {
    head->next = tail;
    tail->prev = head;
  }
  ~List() {
    while (deleteFront()) {}
    delete head;
    delete tail;
  }
  bool isEmpty() const { return head->next == tail; }
  int getSize() const { return count; }
  void addToFront(const T& value) { linkBefore(head->next, value); }
  void addToRear(const T& value) { linkBefore(tail, value); }
  void addItem(int index, const T& value) { linkBefore(seek(index), value); }
  const T& getFront() const { return head->next->value; }
  const T& getRear() const { return tail->prev->value; }
  const T& getItem(int index) const { return seek(index)->value; }
  bool deleteFront() { return unlink(head->next); }
  bool deleteRear() { return unlink(tail->prev); }
  bool deleteItem(int index) { return index >= 0 && unlink(seek(index)); }
  int findItem(const T& value) const {
    int index = 0;
    for (const Node* at = head->next; at != tail; at = at->next, ++index) {
      if (at->value == value) return index;
    }
    return -1;
  }
  void printItems() const {
    std::cout << "Front ";
    for (const Node* at = head->next; at != tail; at = at->next) std::cout << at->value << " ";
    std::cout << "Rear" << '\n';
  }
};
