#pragma once
#include <iostream>

// As in the standard library: a ring through one node that has no item, and that is a member of the list.
namespace detail {
struct Links {
  Links* next = this;
  Links* prev = this;
};
}

template <typename T>
class List {
  typedef detail::Links Links;
  struct Node : Links {
    explicit Node(const T& v) : value(v) {}
    T value;
  };
  Links m_end;
  int m_count = 0;

  static const T& valueOf(const Links* p) { return static_cast<const Node*>(p)->value; }
  Links* advance(int steps) const {
    Links* p = m_end.next;
    for (; steps > 0 && p != &m_end; steps--) p = p->next;
    return p;
  }
  void hook(Links* right, const T& v) {
    Links* p = new Node(v);
    p->next = right;
    p->prev = right->prev;
    p->prev->next = p;
    right->prev = p;
    m_count++;
  }
  bool unhook(Links* p) {
    if (p == &m_end) return false;
    p->next->prev = p->prev;
    p->prev->next = p->next;
    delete static_cast<Node*>(p);
    m_count--;
    return true;
  }
  void release() {
    while (m_count > 0) unhook(m_end.prev);
  }
  void copyFrom(const List& rhs) {
    for (const Links* p = rhs.m_end.next; p != &rhs.m_end; p = p->next) addToRear(valueOf(p));
  }

public:
  List() {}
  List(const List& rhs) { copyFrom(rhs); }
  const List& operator=(const List& rhs) {
    if (this != &rhs) {
      release();
      copyFrom(rhs);
    }
    return *this;
  }
  ~List() { release(); }
  bool isEmpty() const { return m_end.next == &m_end; }
  int getSize() const { return m_count; }
  void addToFront(const T& v) { hook(m_end.next, v); }
  void addToRear(const T& v) { hook(&m_end, v); }
  void addItem(int index, const T& v) { hook(advance(index), v); }
  T getFront() const { return valueOf(m_end.next); }
  T getRear() const { return valueOf(m_end.prev); }
  T getItem(int index) const { return valueOf(advance(index)); }
  bool deleteFront() { return unhook(m_end.next); }
  bool deleteRear() { return unhook(m_end.prev); }
  bool deleteItem(int index) { return index >= 0 && unhook(advance(index)); }
  int findItem(const T& v) const {
    const Links* p = m_end.next;
    for (int i = 0; i < m_count; i++, p = p->next) {
      if (valueOf(p) == v) return i;
    }
    return -1;
  }
  void printItems() const {
    std::cout << "Front ";
    for (const Links* p = m_end.next; p != &m_end; p = p->next) std::cout << valueOf(p) << ' ';
    std::cout << "Rear" << std::endl;
  }
};
