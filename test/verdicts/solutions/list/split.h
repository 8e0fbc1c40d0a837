#ifndef LIST_H_
#define LIST_H_

template <class T>
class List {
 public:
  List();
  ~List();
  bool isEmpty() const;
  int getSize() const;
  void addToFront(T x);
  void addToRear(T x);
  void addItem(int k, T x);
  T getFront() const;
  T getRear() const;
  T getItem(int k) const;
  int findItem(T x) const;
  bool deleteFront();
  bool deleteRear();
  bool deleteItem(int k);
  void printItems() const;

 private:
  struct Cell;
  Cell* cellAt(int k) const;
  Cell* front;
  Cell* rear;
};

#include "list.cpp"
#endif
