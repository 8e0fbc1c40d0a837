#ifndef LIST_CPP_
#define LIST_CPP_
#include "list.h"
#include <iostream>

template <class T>
struct List<T>::Cell {
  T info;
  Cell* link;
};

template <class T>
List<T>::List() {
  front = rear = nullptr;
}
template <class T>
List<T>::~List() {
  Cell* after;
  for (Cell* c = front; c != nullptr; c = after) {
    after = c->link;
    delete c;
  }
}
template <class T>
typename List<T>::Cell* List<T>::cellAt(int k) const {
  Cell* c = front;
  for (; k > 0 && c != nullptr; k--) c = c->link;
  return c;
}
template <class T>
bool List<T>::isEmpty() const {
  return front == nullptr;
}
template <class T>
int List<T>::getSize() const {
  int total = 0;
  for (Cell* c = front; c != nullptr; c = c->link) total++;
  return total;
}
template <class T>
void List<T>::addToFront(T x) {
  Cell* c = new Cell;
  c->info = x;
  c->link = front;
  front = c;
  if (rear == nullptr) rear = c;
}
template <class T>
void List<T>::addToRear(T x) {
  Cell* c = new Cell;
  c->info = x;
  c->link = nullptr;
  (isEmpty() ? front : rear->link) = c;
  rear = c;
}
template <class T>
void List<T>::addItem(int k, T x) {
  if (k <= 0) {
    addToFront(x);
    return;
  }
  Cell* trail = cellAt(k - 1);
  if (trail == nullptr || trail == rear) {
    addToRear(x);
    return;
  }
  trail->link = new Cell{x, trail->link};
}
template <class T>
T List<T>::getFront() const {
  return front->info;
}
template <class T>
T List<T>::getRear() const {
  return rear->info;
}
template <class T>
T List<T>::getItem(int k) const {
  return cellAt(k)->info;
}
template <class T>
int List<T>::findItem(T x) const {
  Cell* c = front;
  for (int k = 0; c != nullptr; k++) {
    if (c->info == x) return k;
    c = c->link;
  }
  return -1;
}
template <class T>
bool List<T>::deleteFront() {
  if (isEmpty()) return false;
  Cell* second = front->link;
  delete front;
  front = second;
  if (second == nullptr) rear = nullptr;
  return true;
}
template <class T>
bool List<T>::deleteRear() {
  if (front == rear) return deleteFront();
  Cell* trail = front;
  while (trail->link != rear) trail = trail->link;
  delete rear;
  rear = trail;
  rear->link = nullptr;
  return true;
}
template <class T>
bool List<T>::deleteItem(int k) {
  Cell* c = k < 0 ? nullptr : cellAt(k);
  if (c == nullptr) return false;
  if (c == front) return deleteFront();
  if (c == rear) return deleteRear();
  cellAt(k - 1)->link = c->link;
  delete c;
  return true;
}
template <class T>
void List<T>::printItems() const {
  std::cout << "Front ";
  for (Cell* c = front; c != nullptr; c = c->link) std::cout << c->info << " ";
  std::cout << "Rear" << std::endl;
}
#endif
