#pragma once
#include "list.h"

// Items come in at the list's front, and leave at its rear.
template <typename T>
class Queue {
public:
  void enqueue(const T& item) { line.addToFront(item); }
  void dequeue() {
    if (line.getSize() > 0) line.deleteRear();
  }
  T getNext() const { return line.getRear(); }
  bool isEmpty() const { return line.getSize() < 1; }

private:
  List<T> line;
};
