#pragma once
#include <cassert>
#include <iostream>

template <typename T>
class List {
public:
  List();
  List(const List<T>& other);
  List<T>& operator=(const List<T>& other);
  ~List();
  bool isEmpty() const { return size == 0; }
  int getSize() const { return size; }
  void addToFront(const T& item);
  void addToRear(const T& item);
  void addItem(int index, const T& item);
  T getFront() const;
  T getRear() const;
  T getItem(int index) const;
  int findItem(const T& item) const;
  int countOf(const T& item) const;
  bool deleteFront();
  bool deleteRear();
  bool deleteItem(int index);
  void printItems() const;

private:
  struct Node {
    T item;
    Node* prev;
    Node* next;
  };
  Node* nodeAt(int index) const;
  Node* head;
  Node* tail;
  int size;
};

template <typename T>
List<T>::List() {
  head = nullptr;
  tail = nullptr;
  size = 0;
}

template <typename T>
List<T>::List(const List<T>& other) : List() {
  *this = other;
}

template <typename T>
List<T>& List<T>::operator=(const List<T>& other) {
  if (this == &other) {
    return *this;
  }
  while (size > 0) {
    deleteRear();
  }
  for (Node* walk = other.head; walk; walk = walk->next) {
    addToRear(walk->item);
  }
  return *this;
}

template <typename T>
List<T>::~List() {
  while (head != nullptr) {
    Node* doomed = head;
    head = doomed->next;
    delete doomed;
  }
}

template <typename T>
typename List<T>::Node* List<T>::nodeAt(int index) const {
  Node* node = head;
  while (index > 0) {
    node = node->next;
    index--;
  }
  return node;
}

template <typename T>
void List<T>::addToFront(const T& item) {
  Node* first = new Node{item, nullptr, head};
  if (size == 0) {
    tail = first;
  } else {
    head->prev = first;
  }
  head = first;
  size++;
}

template <typename T>
void List<T>::addToRear(const T& item) {
  Node* last = new Node{item, tail, nullptr};
  if (head == nullptr) {
    head = last;
  } else {
    tail->next = last;
  }
  tail = last;
  size += 1;
}

template <typename T>
void List<T>::addItem(int index, const T& item) {
  if (index <= 0) {
    addToFront(item);
  } else if (index >= size) {
    addToRear(item);
  } else {
    Node* after = nodeAt(index);
    Node* fresh = new Node{item, after->prev, after};
    after->prev->next = fresh;
    after->prev = fresh;
    ++size;
  }
}

template <typename T>
T List<T>::getFront() const {
  assert(head != nullptr);
  return head->item;
}

template <typename T>
T List<T>::getRear() const {
  assert(tail != nullptr);
  return tail->item;
}

template <typename T>
T List<T>::getItem(int index) const {
  return nodeAt(index)->item;
}

template <typename T>
int List<T>::findItem(const T& item) const {
  int at = 0;
  for (Node* node = head; node; node = node->next) {
    if (node->item == item) {
      return at;
    }
    at++;
  }
  return -1;
}

template <typename T>
bool List<T>::deleteFront() {
  if (isEmpty()) {
    return false;
  }
  Node* old = head;
  head = old->next;
  if (head != nullptr) {
    head->prev = nullptr;
  } else {
    tail = head;
  }
  delete old;
  size--;
  return true;
}

template <typename T>
bool List<T>::deleteRear() {
  if (size <= 1) {
    return deleteFront();
  }
  tail = tail->prev;
  delete tail->next;
  tail->next = nullptr;
  size -= 1;
  return true;
}

template <typename T>
bool List<T>::deleteItem(int index) {
  if (index < 0 || index >= size) {
    return false;
  }
  if (index == 0) {
    return deleteFront();
  }
  if (index == size - 1) {
    return deleteRear();
  }
  Node* gone = nodeAt(index);
  gone->prev->next = gone->next;
  gone->next->prev = gone->prev;
  delete gone;
  --size;
  return true;
}

template <typename T>
void List<T>::printItems() const {
  std::cout << "Front ";
  for (Node* node = head; node; node = node->next) {
    std::cout << node->item << " ";
  }
  std::cout << "Rear";
  std::cout << std::endl;
}
