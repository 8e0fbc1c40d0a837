#pragma once
#include <stdexcept>
#include "list.h"

template <typename T>
class Stack : private List<T> {
public:
  using List<T>::isEmpty;
  using List<T>::getSize;
  void push(const T& item) { this->addItem(0, item); }
  T peek() const {
    if (isEmpty()) throw std::underflow_error("the stack is empty");
    return this->getItem(0);
  }
  void pop() { List<T>::deleteItem(0); }
  void printStack() const { this->printItems(); }
};
