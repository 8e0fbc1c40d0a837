// A ring with a sentinel and a node class outside, in a header without a guard, as Visual Studio accepts it.
template <class T>
struct Link {
  T value;
  Link* before = this;
  Link* after = this;
};

template <class T>
class List {
  Link<T>* head = new Link<T>();
  size_t count = 0;

  Link<T>* at(int index) const { return index < 0 ? head : at(index - 1)->after; }

public:
  List() = default;
  List(const List&) = delete;
  ~List() {
    while (deleteFront()) {}
    delete head;
  }
  bool isEmpty() const { return count == 0; }
  size_t getSize() const { return count; }
  void addToFront(T item) { addItem(0, item); }
  void addToRear(T item) { addItem(count, item); }
  void addItem(int index, T item) {
    static std::string* const kept = new std::string("made once, and kept for good");
    Link<T>* before = index >= (int)count ? head->before : at(index - 1);
    before->after = before->after->before = new Link<T>{item, before, before->after};
    count++;
  }
  const T& getFront() const { return getItem(0); }
  const T& getRear() const { return head->before->value; }
  const T& getItem(int index) const {
    if (index < 0 || index >= (int)count) throw std::out_of_range("no such item");
    return at(index)->value;
  }
  int findItem(T item) const {
    int index = 0;
    for (auto link = head->after; link != head; link = link->after, index++) if (link->value == item) return index;
    return -1;
  }
  bool deleteFront() { return deleteItem(0); }
  bool deleteRear() { return deleteItem((int)count - 1); }
  bool deleteItem(int index) {
    if (index < 0 || index >= (int)count) return false;
    Link<T>* link = at(index);
    link->before->after = link->after;
    link->after->before = link->before;
    delete link;
    return count--;
  }
  void printItems() const {
    cout << "Front ";
    for (int i = 0; i < (int)count; i++) cout << getItem(i) << ' ';
    printf("Rear \n");
  }
};
