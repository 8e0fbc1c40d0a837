#pragma once
#include <iostream>
#include <memory>
#include <utility>

template <typename T>
class List {
public:
  ~List() {
    while (head_) head_ = std::move(head_->next);
  }
  bool isEmpty() const noexcept { return head_ == nullptr; }
  int getSize() const noexcept { return size_; }
  void addToFront(T item) {
    head_ = std::make_unique<Node>(std::move(item), std::move(head_));
    if (tail_ == nullptr) tail_ = head_.get();
    ++size_;
  }
  void addToRear(T item) {
    if (isEmpty()) return addToFront(std::move(item));
    tail_->next = std::make_unique<Node>(std::move(item), nullptr);
    tail_ = tail_->next.get();
    ++size_;
  }
  void addItem(int index, T item) {
    if (index >= size_) return addToRear(std::move(item));
    if (index <= 0) return addToFront(std::move(item));
    auto& link = at(index - 1)->next;
    link = std::make_unique<Node>(std::move(item), std::move(link));
    ++size_;
  }
  T& getFront() const { return head_->item; }
  T& getRear() const { return tail_->item; }
  T& getItem(int index) const { return at(index)->item; }
  int findItem(const T& item) const {
    auto index = 0;
    for (auto* node = head_.get(); node; node = node->next.get()) {
      if (item == node->item) return index;
      ++index;
    }
    return -1;
  }
  bool deleteFront() {
    if (!head_) return false;
    head_ = std::move(head_->next);
    if (--size_ == 0) tail_ = nullptr;
    return true;
  }
  bool deleteRear() { return deleteItem(size_ - 1); }
  bool deleteItem(int index) {
    if (index == 0) return deleteFront();
    if (index < 0 || index >= size_) return false;
    Node* before = at(index - 1);
    before->next.reset(before->next->next.release());
    if (!before->next) tail_ = before;
    --size_;
    return true;
  }
  void printItems() const {
    std::cout << "Front ";
    for (auto* node = head_.get(); node; node = node->next.get()) std::cout << node->item << ' ';
    std::cout << "Rear" << std::endl;
  }

private:
  struct Node {
    Node(T value, std::unique_ptr<Node> rest) : item(std::move(value)), next(std::move(rest)) {}
    T item;
    std::unique_ptr<Node> next;
  };
  Node* at(int index) const {
    Node* node = head_.get();
    while (index-- > 0) node = node->next.get();
    return node;
  }
  std::unique_ptr<Node> head_;
  Node* tail_ = nullptr;
  int size_ = 0;
};
