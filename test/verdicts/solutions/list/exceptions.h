#pragma once
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>

class BadIndex : public std::out_of_range {
public:
  explicit BadIndex(int index) : std::out_of_range("no item at " + std::to_string(index)) {}
};

template <typename T>
class List {
  struct Node {
    T item;
    Node* next;
  };
  Node* head{nullptr};
  Node* tail{nullptr};
  int size{0};

  Node& locate(int index) const {
    if (index < 0 || index >= size) throw BadIndex(index);
    if (index == size - 1) return *tail;
    Node* node = head;
    for (int i = 0; i < index; ++i) node = node->next;
    return *node;
  }

public:
  ~List() {
    while (size > 0) deleteFront();
  }
  bool isEmpty() const { return size == 0; }
  int getSize() const { return size; }
  T getFront() const { return locate(0).item; }
  T getRear() const { return locate(size - 1).item; }
  T getItem(int index) const { return locate(index).item; }
  void addToFront(const T& item) {
    head = new Node{item, head};
    if (++size == 1) tail = head;
  }
  void addToRear(const T& item) { addItem(size, item); }
  void addItem(int index, const T& item) {
    if (index > size) index = size;
    try {
      Node& before = locate(index - 1);
      before.next = new Node{item, before.next};
      if (&before == tail) tail = before.next;
      ++size;
    } catch (const BadIndex&) {
      addToFront(item);
    }
  }
  bool deleteFront() { return deleteItem(0); }
  bool deleteRear() { return deleteItem(size - 1); }
  bool deleteItem(int index) {
    try {
      Node* target = &locate(index);
      Node* before = index > 0 ? &locate(index - 1) : nullptr;
      if (before) before->next = target->next;
      else head = target->next;
      if (target == tail) tail = before;
      delete target;
    } catch (const std::exception&) {
      return false;
    }
    --size;
    return true;
  }
  int findItem(const T& item) const {
    const Node* node = head;
    for (int i = 0; i < size; ++i) {
      if (node->item == item) return i;
      node = node->next;
    }
    return -1;
  }
  void printItems() const {
    std::ostringstream line;
    for (const Node* node = head; node; node = node->next) line << node->item << ' ';
    std::cout << "Front " + line.str() + "Rear" << std::endl;
  }
};
