#pragma once
#include <iostream>

template <typename Type>
class List {
  struct Node {
    Node(const Type& first, Node* rest) : item(first), next(rest) {}
    ~Node() { delete next; }
    Type item;
    Node* next;
  };
  Node* head;
  Node* tail;
  int size;

  Node* inserted(Node* node, int index, const Type& item) {
    if (node == nullptr) {
      tail = new Node(item, nullptr);
      return tail;
    }
    if (index <= 0) return new Node(item, node);
    node->next = inserted(node->next, index - 1, item);
    return node;
  }
  Node* without(Node* node, int index) {
    if (index == 0) {
      Node* rest = node->next;
      node->next = nullptr;
      delete node;
      return rest;
    }
    node->next = without(node->next, index - 1);
    if (node->next == nullptr) tail = node;
    return node;
  }
  static Type nth(const Node* node, int n) { return n == 0 ? node->item : nth(node->next, n - 1); }
  static int search(const Node* node, const Type& item, int depth) {
    if (node == nullptr) return -1;
    if (node->item == item) return depth;
    return search(node->next, item, depth + 1);
  }
  static void show(const Node* node) {
    if (node == nullptr) return;
    std::cout << node->item << ' ';
    show(node->next);
  }

public:
  List() : head(nullptr), tail(nullptr), size(0) {}
  ~List() { delete head; }
  bool isEmpty() const { return size < 1; }
  int getSize() const { return size; }
  void addToFront(Type item) { addItem(0, item); }
  void addToRear(Type item) { addItem(size, item); }
  void addItem(int index, Type item) {
    head = inserted(head, index, item);
    size = size + 1;
  }
  Type getFront() const { return nth(head, 0); }
  Type getRear() const { return tail->item; }
  Type getItem(int index) const { return nth(head, index); }
  int findItem(Type item) const { return search(head, item, 0); }
  bool deleteFront() { return deleteItem(0); }
  bool deleteRear() { return deleteItem(size - 1); }
  bool deleteItem(int index) {
    if (index < 0 || size <= index) return false;
    head = without(head, index);
    if (head == nullptr) tail = nullptr;
    size = size - 1;
    return true;
  }
  void printItems() const {
    std::cout << "Front ";
    show(head);
    std::cout << "Rear" << std::endl;
  }
};
