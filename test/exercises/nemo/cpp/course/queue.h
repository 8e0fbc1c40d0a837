#pragma once
#include "list.h"

template <typename T>
class Queue {
public:
  void enqueue(T item) { items.addToRear(item); }
  void dequeue() { items.deleteFront(); }
  T getNext() const { return items.getFront(); }
  bool isEmpty() const { return items.isEmpty(); }

private:
  List<T> items;
};
