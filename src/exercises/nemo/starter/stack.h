// Step 2 of 3: write the methods of Stack.
// Each one needs only one call to a method of m_list.

#pragma once

#include <cassert>

#include "list.h"

// Last in, first out.
// Choose one end of the list to be the top, and always use it.
template <typename Type>
class Stack {
public:
  // True if there are no items.
  bool isEmpty() const {
    assert(!"To do: write Stack::isEmpty");
    return true;
  }

  // Puts the item on top.
  void push(Type item) {
    assert(!"To do: write Stack::push");
  }

  // The top item, which stays where it is.
  // It is never called on an empty stack.
  Type peek() const {
    assert(!"To do: write Stack::peek");
    return Type();
  }

  // Removes the top item. An empty stack stays as it is.
  void pop() {
    assert(!"To do: write Stack::pop");
  }

  // For finding bugs.
  void printStack() const { m_list.printItems(); }

private:
  List<Type> m_list;
};
