#pragma once
#include <algorithm>
#include <concepts>
#include <initializer_list>
#include <iostream>
#include <iterator>
#include <utility>

template <std::copyable T>
class List {
  struct Node {
    T item;
    Node* next = nullptr;
  };
  Node* head = nullptr;
  Node* tail = nullptr;
  int size = 0;

public:
  struct Iterator {
    using iterator_category = std::forward_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = T*;
    using reference = T&;
    Node* node = nullptr;
    T& operator*() const { return node->item; }
    Iterator& operator++() {
      node = node->next;
      return *this;
    }
    bool operator==(const Iterator&) const = default;
  };

  List() = default;
  List(std::initializer_list<T> items) {
    for (const auto& item : items) addToRear(item);
  }
  List(const List&) = delete;
  List& operator=(const List&) = delete;
  ~List() {
    while (head) delete std::exchange(head, head->next);
  }
  Iterator begin() const { return {head}; }
  Iterator end() const { return {}; }
  [[nodiscard]] bool isEmpty() const { return begin() == end(); }
  [[nodiscard]] auto getSize() const -> int { return size; }
  [[nodiscard]] auto getFront() const { return *begin(); }
  [[nodiscard]] auto getRear() const { return tail->item; }
  [[nodiscard]] auto getItem(int index) const { return *std::next(begin(), index); }
  [[nodiscard]] int findItem(const T& item) const {
    if (auto found = std::find(begin(), end(), item); found != end()) return std::distance(begin(), found);
    return -1;
  }
  void addToFront(T item) { addItem(0, std::move(item)); }
  void addToRear(T item) { addItem(size, std::move(item)); }
  void addItem(int index, T item) {
    index = std::clamp(index, 0, size);
    Node*& link = index == 0 ? head : (index == size ? tail : std::next(begin(), index - 1).node)->next;
    link = new Node{.item = std::move(item), .next = link};
    if (index == size++) tail = link;
  }
  bool deleteFront() { return deleteItem(0); }
  bool deleteRear() { return deleteItem(size - 1); }
  bool deleteItem(int index) {
    if (index < 0 or index >= size) return false;
    Node* before = index > 0 ? std::next(begin(), index - 1).node : nullptr;
    Node*& link = before ? before->next : head;
    delete std::exchange(link, link->next);
    if (index == --size) tail = before;
    return true;
  }
  void printItems() const {
    std::cout << "Front ";
    std::copy(begin(), end(), std::ostream_iterator<T>(std::cout, " "));
    std::cout << "Rear\n";
  }
};
