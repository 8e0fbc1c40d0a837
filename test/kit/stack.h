#ifndef STACK_H
#define STACK_H

#include "list.h"

// As in the course, it has no getSize.
template <typename Type>
class Stack {
public:
  bool isEmpty() const { return items.isEmpty(); }
  void push(Type item) { items.addToFront(item); }
  Type peek() const { return fault("peek-bottom") ? items.getRear() : items.getFront(); }

  void pop() {
    assert(!(fault("pop-asserts") && isEmpty()));
    if (fault("pop-bottom")) items.deleteRear();
    else items.deleteFront();
  }

private:
  List<Type> items;
};

#endif
