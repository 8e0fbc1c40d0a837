#pragma once
#include <cassert>
#include <iostream>

template <typename Type>
class List {
public:
  List() : head(nullptr), tail(nullptr), size(0) {}
  ~List() {
    while (head != nullptr) {
      Node* doomed = head;
      head = head->next;
      delete doomed;
    }
  }
  void addToRear(Type item) {
    Node* node = new Node(item, nullptr);
    if (tail == nullptr) head = node;
    else tail->next = node;
    tail = node;
    size++;
  }
  void addToFront(Type item) {
    head = new Node(item, head);
    if (size == 0) tail = head;
    size++;
  }
  void addItem(int index, Type item) {
    if (index <= 0) return addToFront(item);
    if (index >= size) return addToRear(item);
    Node* before = nodeAt(index - 1);
    before->next = new Node(item, before->next);
    size++;
  }
  int getSize() const { return size; }
  bool isEmpty() const { return size == 0; }
  Type getFront() const {
    assert(head != nullptr);
    return head->item;
  }
  Type getRear() const {
    assert(tail != nullptr);
    return tail->item;
  }
  Type getItem(int index) const { return nodeAt(index)->item; }
  int findItem(Type item) const {
    int index = 0;
    for (Node* node = head; node != nullptr; node = node->next) {
      if (node->item == item) return index;
      index++;
    }
    return -1;
  }
  bool deleteFront() {
    if (head == nullptr) return false;
    Node* doomed = head;
    head = doomed->next;
    delete doomed;
    if (head == nullptr) tail = nullptr;
    size--;
    return true;
  }
  bool deleteRear() { return deleteItem(size - 1); }
  bool deleteItem(int index) {
    if (index < 0 || index >= size) return false;
    if (index == 0) return deleteFront();
    Node* before = nodeAt(index - 1);
    Node* doomed = before->next;
    if (doomed == tail) tail = before;
    before->next = doomed->next;
    delete doomed;
    size--;
    return true;
  }
  void printItems() const {
    std::cout << "Front ";
    for (Node* node = head; node != nullptr; node = node->next) std::cout << node->item << ' ';
    std::cout << "Rear" << std::endl;
  }

private:
  struct Node {
    Node(Type item, Node* next) : item(item), next(next) {}
    Type item;
    Node* next;
  };
  Node* nodeAt(int index) const {
    Node* node = head;
    for (int i = 0; i < index; i++) node = node->next;
    return node;
  }
  Node* head;
  Node* tail;
  int size;
};
