// Links one way with owning pointers, and makes its nodes with an operator new of its own.
#ifndef OWNING_H
#define OWNING_H
#include <memory>

template <typename Type>
class List {
public:
  List() {}
  List(const List& other) { for (int i = 0; i < other.length; i++) addToRear(other.getItem(i)); }
  List& operator=(List other) {
    std::swap(first, other.first);
    std::swap(length, other.length);
    return *this;
  }
  ~List() { while (first) first = std::move(first->next); }
  bool isEmpty() const { return !first; }
  int getSize() const { return length; }
  void addToFront(const Type& item) { addItem(0, item); }
  void addToRear(const Type& item) { addItem(length, item); }
  void addItem(int index, const Type& item) {
    auto& link = linkAt(index);
    link.reset(new Node{item, std::move(link)});
    length++;
  }
  Type getFront() const { return first ? first->item : Type(); }
  Type getRear() const { return getItem(length - 1); }
  Type getItem(int index) const { return const_cast<List*>(this)->linkAt(index)->item; }
  int findItem(const Type& item) const {
    int index = 0;
    for (Node* node = first.get(); node; node = node->next.get(), index++) if (node->item == item) return index;
    return -1;
  }
  bool deleteFront() { return deleteItem(0); }
  bool deleteRear() { return deleteItem(length - 1); }
  bool deleteItem(int index) {
    if (index < 0 || index >= length) return false;
    auto& link = linkAt(index);
    link = std::move(link->next);
    length--;
    return true;
  }
  void printItems() const {
    std::cout << "Front";
    for (Node* node = first.get(); node; node = node->next.get()) std::cout << ' ' << node->item;
    std::cout << " Rear\n";
  }

private:
  struct Node {
    static void* operator new(size_t bytes) { return malloc(bytes); }
    static void operator delete(void* node) { free(node); }
    Type item;
    std::unique_ptr<Node> next;
  };
  std::unique_ptr<Node>& linkAt(int index) {
    auto* link = &first;
    while (*link && index-- > 0) link = &(*link)->next;
    return *link;
  }
  std::unique_ptr<Node> first;
  int length = 0;
};
#endif
