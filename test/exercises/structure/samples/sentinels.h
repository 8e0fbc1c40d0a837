#include <stdexcept>
#include <iostream>
template <typename T> class DList {
  struct Node { T data; Node* prev; Node* next; Node(const T& d = T(), Node* p = nullptr, Node* n = nullptr) : data(d), prev(p), next(n) {} };
  Node* header; Node* trailer; int theSize;
  void init() { theSize = 0; header = new Node; trailer = new Node; header->next = trailer; trailer->prev = header; }
  void link(Node* at, const T& x) { at->prev = at->prev->next = new Node(x, at->prev, at); theSize++; }
  void unlink(Node* p) { p->prev->next = p->next; p->next->prev = p->prev; delete p; theSize--; }
public:
  DList() { init(); }
  DList(const DList& o) { init(); for (Node* p = o.header->next; p != o.trailer; p = p->next) addBack(p->data); }
  ~DList() { clear(); delete header; delete trailer; }
  bool empty() const { return theSize == 0; }
  size_t size() const { return theSize; }
  const T& front() const { return header->next->data; }
  const T& back() const { if (empty()) throw std::runtime_error("empty"); return trailer->prev->data; }
  void addFront(const T& e) { link(header->next, e); }
  void addBack(const T& e) { link(trailer, e); }
  void removeFront() { unlink(header->next); }
  void removeBack() { if (!empty()) unlink(trailer->prev); }
  void clear() { while (!empty()) removeFront(); }
  T& operator[](size_t i) { Node* p = header->next; while (i--) p = p->next; return p->data; }
  T total() const { T s = 0; for (Node* p = header->next; p != trailer; p = p->next) s += p->data; return s; }
};
