// Step 1 of 3: write the methods of List.
// Replace each "To do" line, and the return after it, with your code.

#pragma once

#include <cassert>
#include <iostream>

// A linked list.
// After every call, head is the first node, tail the last, and size
// the number of nodes.
// In an empty list, head and tail are both nullptr.
template <typename Type>
class List {
public:
  List() : head(nullptr), tail(nullptr), size(0) {}

  // Adds the item at the rear. In an empty list, head changes too.
  void addToRear(Type item) {
    assert(!"To do: write List::addToRear");
  }

  // Adds the item at the front. In an empty list, tail changes too.
  void addToFront(Type item) {
    assert(!"To do: write List::addToFront");
  }

  // The number of items.
  int getSize() const {
    assert(!"To do: write List::getSize");
    return 0;
  }

  // True if there are no items.
  bool isEmpty() const {
    assert(!"To do: write List::isEmpty");
    return true;
  }

  // The first item. It is never called on an empty list.
  Type getFront() const {
    assert(!"To do: write List::getFront");
    return Type();
  }

  // The last item. It is never called on an empty list.
  Type getRear() const {
    assert(!"To do: write List::getRear");
    return Type();
  }

  // The item at this index, where the front is 0.
  // It is never called with an index that is out of range.
  Type getItem(int index) const {
    assert(!"To do: write List::getItem");
    return Type();
  }

  // The lowest index that holds an equal item, or -1.
  // Compare with ==.
  int findItem(Type item) const {
    assert(!"To do: write List::findItem");
    return -1;
  }

  // Deletes the first node and returns true.
  // Returns false if the list is empty.
  bool deleteFront() {
    assert(!"To do: write List::deleteFront");
    return false;
  }

  // Deletes the last node and returns true.
  // Returns false if the list is empty.
  bool deleteRear() {
    assert(!"To do: write List::deleteRear");
    return false;
  }

  // Deletes every node.
  ~List() {
    assert(!"To do: write List::~List");
  }

  // Puts the item at this index.
  // An index of 0 or less means the front. An index of size or more
  // means the rear.
  void addItem(int index, Type item) {
    assert(!"To do: write List::addItem");
  }

  // Deletes the node at this index and returns true.
  // Returns false if the index is out of range.
  bool deleteItem(int index) {
    assert(!"To do: write List::deleteItem");
    return false;
  }

  // Prints one line on std::cout, such as: Front 10 20 30 Rear
  void printItems() const {
    assert(!"To do: write List::printItems");
  }

private:
  // To create one: new Node(item, next)
  struct Node {
    Node(Type item, Node* next) : item(item), next(next) {}

    Type item;
    Node* next;
  };

  Node* head;
  Node* tail;
  int size;
};
