#pragma once
#include <iostream>
#include <memory>
using std::make_shared;
using std::shared_ptr;

template <typename T>
struct ListNode {
  T payload;
  shared_ptr<ListNode<T>> next;
  std::weak_ptr<ListNode<T>> prev;
};

template <typename T>
class List {
  using Ptr = shared_ptr<ListNode<T>>;
  Ptr head, tail;
  int numItems = 0;

  Ptr walk(int steps) const {
    Ptr current = head;
    for (int i = 1; i <= steps && current; i++) current = current->next;
    return current;
  }
  void join(Ptr left, Ptr right) {
    if (left) left->next = right;
    else head = right;
    if (right) right->prev = left;
    else tail = left;
  }
  bool drop(Ptr node) {
    if (node == nullptr) return false;
    join(node->prev.lock(), node->next);
    numItems--;
    return true;
  }

public:
  bool isEmpty() const { return numItems == 0; }
  int getSize() const { return numItems; }
  void addToFront(T payload) { addItem(0, payload); }
  void addToRear(T payload) { addItem(numItems, payload); }
  void addItem(int index, T payload) {
    Ptr node = make_shared<ListNode<T>>();
    node->payload = payload;
    Ptr right = index >= numItems ? nullptr : walk(index);
    Ptr left = right ? right->prev.lock() : tail;
    join(left, node);
    join(node, right);
    numItems++;
  }
  T getFront() const { return head->payload; }
  T getRear() const { return tail->payload; }
  T getItem(int index) const { return walk(index)->payload; }
  bool deleteFront() { return drop(head); }
  bool deleteRear() { return drop(tail); }
  bool deleteItem(int index) { return index > -1 && drop(walk(index)); }
  int findItem(T payload) const {
    int position = 0;
    for (Ptr current = head; current; current = current->next) {
      if (current->payload == payload) return position;
      position++;
    }
    return -1;
  }
  void printItems() const {
    std::cout << "Front ";
    for (Ptr current = head; current; current = current->next) std::cout << current->payload << " ";
    std::cout << "Rear" << std::endl;
  }
};
