#pragma once
#include "list.h"

template <typename T>
class Stack {
public:
  void push(T item) { items.addToFront(item); }
  void pop() { items.deleteFront(); }
  T peek() const { return items.getFront(); }
  bool isEmpty() const { return items.isEmpty(); }
  void printStack() const { items.printItems(); }

private:
  List<T> items;
};
