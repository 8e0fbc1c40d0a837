#pragma once
#include "list.h"

template <typename T>
class Stack {
public:
  Stack() : items(new List<T>()), height(0) {}
  ~Stack() { delete items; }
  bool isEmpty() const { return height <= 0; }
  int getSize() const { return height; }
  void push(T item) {
    items->addToFront(item);
    height++;
  }
  T peek() const { return items->getFront(); }
  void pop() {
    if (items->deleteFront()) height--;
  }
  void printStack() const { items->printItems(); }

private:
  List<T>* items;
  int height;
};
