#pragma once
#include <iostream>
#include <utility>

template <typename T>
class List {
public:
  List() {}
  List(const List& other) {
    for (Node* n = other.tail; n != nullptr; n = n->prev) addToFront(n->item);
  }
  List(List&& other) noexcept { swap(other); }
  List& operator=(List other) {
    swap(other);
    return *this;
  }
  ~List() {
    while (tail != nullptr) erase(tail);
  }
  void swap(List& other) noexcept {
    std::swap(head, other.head);
    std::swap(tail, other.tail);
    std::swap(size, other.size);
  }
  bool isEmpty() const { return size == 0; }
  int getSize() const { return size; }
  void addToFront(const T& item) { insert(head, item); }
  void addToRear(const T& item) { insert(nullptr, item); }
  void addItem(int index, const T& item) { insert(at(index), item); }
  T& getFront() { return head->item; }
  const T& getFront() const { return head->item; }
  T& getRear() { return tail->item; }
  const T& getRear() const { return tail->item; }
  const T& getItem(int index) const { return at(index)->item; }
  bool deleteFront() { return erase(head); }
  bool deleteRear() { return erase(tail); }
  bool deleteItem(int index) { return index >= 0 && erase(at(index)); }
  int findItem(const T& item) const {
    int first = -1;
    int index = size;
    for (Node* n = tail; n != nullptr; n = n->prev) {
      --index;
      if (n->item == item) first = index;
    }
    return first;
  }
  void printItems() const { std::cout << *this << std::endl; }
  friend std::ostream& operator<<(std::ostream& out, const List& list) {
    out << "Front ";
    for (Node* n = list.head; n != nullptr; n = n->next) out << n->item << ' ';
    return out << "Rear";
  }

private:
  struct Node {
    T item;
    Node* prev;
    Node* next;
  };
  Node* at(int index) const {
    Node* n = head;
    for (int i = 0; n != nullptr && i < index; ++i) n = n->next;
    return n;
  }
  void insert(Node* after, const T& item) {
    Node* n = new Node{item, after ? after->prev : tail, after};
    (n->prev ? n->prev->next : head) = n;
    (n->next ? n->next->prev : tail) = n;
    ++size;
  }
  bool erase(Node* n) {
    if (n == nullptr) return false;
    (n->prev ? n->prev->next : head) = n->next;
    (n->next ? n->next->prev : tail) = n->prev;
    delete n;
    --size;
    return true;
  }
  Node* head = nullptr;
  Node* tail = nullptr;
  int size = 0;
};
