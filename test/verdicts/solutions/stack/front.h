#pragma once
#include "list.h"

template <typename Type>
class Stack {
public:
  bool isEmpty() const { return m_list.isEmpty(); }
  void push(Type item) { m_list.addToFront(item); }
  Type peek() const { return m_list.getFront(); }
  void pop() { m_list.deleteFront(); }
  void printStack() const { m_list.printItems(); }

private:
  List<Type> m_list;
};
