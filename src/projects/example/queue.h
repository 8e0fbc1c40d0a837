#pragma once

// A queue whose nodes form a ring. The newest node links
// to the oldest, so one pointer reaches both ends.
template <typename T>
class Queue {
public:
  ~Queue() {
    while (!empty()) dequeue();
  }

  bool empty() const { return newest == nullptr; }
  T front() const { return newest->next->value; }

  void enqueue(T value) {
    Node* added = new Node{value, nullptr};
    if (empty()) {
      added->next = added;
    } else {
      added->next = newest->next;
      newest->next = added;
    }
    newest = added;
  }

  void dequeue() {
    if (empty()) return;
    Node* oldest = newest->next;
    if (oldest == newest) {
      newest = nullptr;
    }
    delete oldest;
  }

private:
  struct Node {
    T value;
    Node* next;
  };

  Node* newest = nullptr;
};
