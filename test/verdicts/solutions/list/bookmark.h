#pragma once
#include <iostream>

// It remembers the node that was read last, so that a loop over getItem is quick. Deleted nodes are used again.
template <typename T>
class List {
  struct Node {
    T item;
    Node* next;
  };
  mutable Node* lastRead = nullptr;
  mutable int lastIndex = 0;
  Node* spare = nullptr;
  Node* head = nullptr;
  Node* tail = nullptr;
  int size = 0;

  Node* reach(int index) const {
    if (lastRead == nullptr || lastIndex > index) {
      lastRead = head;
      lastIndex = 0;
    }
    for (; lastIndex < index; lastIndex++) lastRead = lastRead->next;
    return lastRead;
  }
  static void deleteChain(Node* node) {
    while (node != nullptr) {
      Node* rest = node->next;
      delete node;
      node = rest;
    }
  }

public:
  ~List() {
    deleteChain(head);
    deleteChain(spare);
  }
  bool isEmpty() const { return size == 0; }
  int getSize() const { return size; }
  T getFront() const { return head->item; }
  T getRear() const { return tail->item; }
  T getItem(int index) const { return reach(index)->item; }
  void addToFront(T item) { addItem(0, item); }
  void addToRear(T item) { addItem(size, item); }
  void addItem(int index, T item) {
    Node* node = spare;
    if (node == nullptr) node = new Node;
    else spare = spare->next;
    Node*& link = index <= 0 || size == 0 ? head : index >= size ? tail->next : reach(index - 1)->next;
    node->item = item;
    node->next = link;
    link = node;
    if (node->next == nullptr) tail = node;
    lastRead = nullptr;
    size++;
  }
  bool deleteFront() { return deleteItem(0); }
  bool deleteRear() { return deleteItem(size - 1); }
  bool deleteItem(int index) {
    if (index < 0 || index >= size) return false;
    Node* before = index == 0 ? nullptr : reach(index - 1);
    Node*& link = index == 0 ? head : before->next;
    Node* node = link;
    link = node->next;
    if (node == tail) tail = before;
    node->next = spare;
    spare = node;
    lastRead = nullptr;
    size--;
    return true;
  }
  int findItem(T item) const {
    for (int i = 0; i < size; i++) {
      if (reach(i)->item == item) return i;
    }
    return -1;
  }
  void printItems() const {
    std::cout << "Front ";
    for (int i = 0; i < size; i++) std::cout << getItem(i) << ' ';
    std::cout << "Rear" << std::endl;
  }
};
