#pragma once
#include <cstddef>
#include <iostream>

template <typename T>
class List {
  struct node {
    node *next;
    T val;
  } *first;
  // The link that the next node at the rear will hang from.
  node **last;
  std::size_t n;

  node **link(int i) {
    node **pp = &first;
    for (; *pp && i > 0; --i) pp = &(*pp)->next;
    return pp;
  }
  void splice(node **pp, const T &val) {
    *pp = new node{*pp, val};
    if (pp == last) last = &(*pp)->next;
    ++n;
  }
  bool cut(node **pp) {
    node *dead = *pp;
    if (!dead) return false;
    if (last == &dead->next) last = pp;
    *pp = dead->next;
    delete dead;
    --n;
    return true;
  }

public:
  List() : first(nullptr), last(&first), n(0) {}
  ~List() {
    while (first) cut(&first);
  }
  bool isEmpty() const { return !n; }
  int getSize() const { return (int)n; }
  void addToFront(const T &val) { splice(&first, val); }
  void addToRear(const T &val) { splice(last, val); }
  void addItem(int i, const T &val) { splice(link(i), val); }
  T getFront() const { return first->val; }
  T getRear() const { return getItem(getSize() - 1); }
  T getItem(int i) const { return (*const_cast<List *>(this)->link(i))->val; }
  bool deleteFront() { return cut(&first); }
  bool deleteRear() { return cut(link(getSize() - 1)); }
  bool deleteItem(int i) { return i < 0 ? false : cut(link(i)); }
  int findItem(const T &val) const {
    int i = 0;
    node *p = first;
    while (p && !(p->val == val)) p = p->next, ++i;
    return p ? i : -1;
  }
  void printItems() const {
    std::cout << "Front ";
    for (node *const *pp = &first; *pp; pp = &(*pp)->next) std::cout << (*pp)->val << ' ';
    std::cout << "Rear\n";
  }
};
