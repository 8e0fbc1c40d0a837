#pragma once

#include <algorithm>
#include <vector>

// A one-way list that takes a short cut:
// it finds its links through a std::vector.
template <typename T>
class ChainList {
public:
  ~ChainList() {
    for (Link* link : links()) delete link;
  }

  void prepend(T value) {
    head = new Link{value, head};
    if (tail == nullptr) tail = head;
    size++;
  }

  void append(T value) {
    if (size == 0) return prepend(value);
    tail->next = new Link{value, nullptr};
    tail = tail->next;
    size++;
  }

  void placeAt(int index, T value) {
    if (index <= 0) return prepend(value);
    if (index >= size) return append(value);
    Link* before = links()[index - 1];
    before->next = new Link{value, before->next};
    size++;
  }

  bool dropFirst() {
    if (size == 0) return false;
    Link* doomed = head;
    head = doomed->next;
    if (head == nullptr) tail = nullptr;
    delete doomed;
    size--;
    return true;
  }

  bool dropLast() {
    if (size <= 1) return dropFirst();
    Link* before = links()[size - 2];
    delete before->next;
    before->next = nullptr;
    size--;
    return true;
  }

  bool dropAt(int index) {
    if (index < 0 || index >= size) return false;
    if (index == 0) return dropFirst();
    if (index == size - 1) return dropLast();
    Link* before = links()[index - 1];
    Link* doomed = before->next;
    before->next = doomed->next;
    delete doomed;
    size--;
    return true;
  }

  T first() const { return head->value; }
  T last() const { return tail->value; }
  T nth(int index) const { return links()[index]->value; }
  int length() const { return size; }
  bool empty() const { return size == 0; }

  int indexOf(T value) const {
    auto all = links();
    auto found = std::find_if(all.begin(), all.end(),
        [&](Link* link) { return link->value == value; });
    return found == all.end() ? -1 : found - all.begin();
  }

private:
  struct Link {
    T value;
    Link* next;
  };

  std::vector<Link*> links() const {
    std::vector<Link*> all(size);
    Link* walker = head;
    for (int i = 0; i < size; i++) {
      all[i] = walker;
      walker = walker->next;
    }
    return all;
  }

  Link* head = nullptr;
  Link* tail = nullptr;
  int size = 0;
};
