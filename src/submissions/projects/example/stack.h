#pragma once

#include "chainlist.h"

template <typename T>
class Stack {
public:
  void push(T value) { chain.prepend(value); }
  void pop() { chain.dropFirst(); }
  T top() const { return chain.first(); }
  bool empty() const { return chain.empty(); }

private:
  ChainList<T> chain;
};
