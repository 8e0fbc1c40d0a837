// A list, stack or queue that is known to work, to tell a bug in the search from a bug in what it uses.
// Each name that begins with NEMO_ stands for one of the student's.

template <typename T>
class NEMO_CLASS {
  // The underscores keep these apart from any name of a role.
  // The course's points can only be compared when they are not const.
  mutable std::vector<T> _items;

  int _length() const { return static_cast<int>(_items.size()); }
  void _put(int index, const T& item) {
    _items.push_back(item);
    for (int at = _length() - 1; at > std::max(index, 0); at--) std::swap(_items[at], _items[at - 1]);
  }
  bool _has(int index) const { return index >= 0 && index < _length(); }
  bool _drop(int index) {
    if (!_has(index)) return false;
    for (int at = index + 1; at < _length(); at++) _items[at - 1] = _items[at];
    return _items.pop_back(), true;
  }
  T _itemAt(int index) const {
    if (!_has(index)) nemo_libraryCheckFailed(_items.empty() ? "empty" : "index");
    return _items[index];
  }

 public:
  bool NEMO_isEmpty() const { return _items.empty(); }
#ifdef NEMO_size
  int NEMO_size() const { return _length(); }
#endif
#ifdef NEMO_print
  void NEMO_print() const {
    for (T& item : _items) std::cout << item << ' ';
  }
#endif

#ifdef NEMO_push
  void NEMO_push(const T& item) { _put(NEMO_IS_STACK ? 0 : _length(), item); }
  T NEMO_peek() const { return _itemAt(0); }
#if NEMO_POP_RETURNS_ITEM
  T NEMO_pop() {
    T item = _itemAt(0);
    return _drop(0), item;
  }
#else
  bool NEMO_pop() { return _drop(0); }
#endif
#else
  void NEMO_addFront(const T& item) { _put(0, item); }
  void NEMO_addRear(const T& item) { _put(_length(), item); }
  void NEMO_addAt(int index, const T& item) { _put(index, item); }
  T NEMO_getFront() const { return _itemAt(0); }
  T NEMO_getRear() const { return _itemAt(_length() - 1); }
  T NEMO_getAt(int index) const { return _itemAt(index); }
  bool NEMO_deleteFront() { return _drop(0); }
  bool NEMO_deleteRear() { return _drop(_length() - 1); }
  bool NEMO_deleteAt(int index) { return _drop(index); }
  int NEMO_find(const T& item) const {
    for (int index = 0; index < _length(); index++) {
      if (_items[index] == item) return index;
    }
    return NEMO_MISS;
  }
#endif
};
