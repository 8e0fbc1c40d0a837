#pragma once
#include <iostream>

// The last node points to the first.
template <typename E>
class List {
public:
  ~List() {
    for (int left = length; left > 0; left--) {
      Link* following = head->next;
      delete head;
      head = following;
    }
  }
  int getSize() const { return length; }
  bool isEmpty() const { return !tail; }
  E getFront() const { return tail->next->element; }
  E getRear() const { return tail->element; }
  E getItem(int i) const { return before(i)->next->element; }
  void addToFront(E element) {
    head = new Link{element, head};
    if (!tail) tail = head;
    tail->next = head;
    length += 1;
  }
  void addToRear(E element) {
    addToFront(element);
    tail = head;
    head = head->next;
  }
  void addItem(int i, E element) {
    if (i <= 0) {
      addToFront(element);
    } else if (i < length) {
      Link* link = before(i);
      link->next = new Link{element, link->next};
      length += 1;
    } else {
      addToRear(element);
    }
  }
  bool deleteFront() { return deleteItem(0); }
  bool deleteRear() { return deleteItem(length - 1); }
  bool deleteItem(int i) {
    if (!(0 <= i && i < length)) return false;
    Link* link = before(i);
    Link* old = link->next;
    if (length == 1) {
      head = tail = nullptr;
    } else {
      link->next = old->next;
      if (old == tail) tail = link;
      head = tail->next;
    }
    delete old;
    length -= 1;
    return true;
  }
  int findItem(E element) const {
    if (isEmpty()) return -1;
    Link* link = head;
    int i = 0;
    do {
      if (link->element == element) return i;
      link = link->next;
      i += 1;
    } while (link != head);
    return -1;
  }
  void printItems() const {
    std::cout << "Front ";
    for (int i = 0; i < length; i++) std::cout << getItem(i) << " ";
    std::cout << "Rear" << std::endl;
  }

private:
  struct Link {
    E element;
    Link* next;
  };
  Link* before(int i) const {
    Link* link = tail;
    while (i-- > 0) link = link->next;
    return link;
  }
  Link* head = nullptr;
  Link* tail = nullptr;
  int length = 0;
};
