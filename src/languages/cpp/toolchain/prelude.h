// Comes before every C++ file, and is compiled only once.

// The library reports a bad index or an empty container to us.
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) nemo_libraryCheckFailed(message)
extern "C" [[noreturn]] void nemo_libraryCheckFailed(const char* message) noexcept;

// A vector tells how much of its room holds items, as it would tell the address sanitizer.
#include <__debug_utils/sanitizers.h>
extern "C" void nemo_resized(const void* oldEnd, const void* newEnd) noexcept;
_LIBCPP_BEGIN_NAMESPACE_STD
template <class> class allocator;
template <class> constexpr bool __nemo_isStandard = false;
template <class T> constexpr bool __nemo_isStandard<allocator<T>> = true;
template <class Allocator>
  requires __nemo_isStandard<Allocator>
constexpr void __annotate_contiguous_container(const void*, const void*, const void* oldEnd, const void* newEnd) {
  if (!__builtin_is_constant_evaluated()) nemo_resized(oldEnd, newEnd);
}
_LIBCPP_END_NAMESPACE_STD

// What older standards had.
#define _LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

// What students use, often without including it.
#include <algorithm>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <map>
#include <memory>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "nemo-common.h"

extern "C" void nemo_misplacedItem(const void* item, bool isAssigned) noexcept;

namespace nemo_tests {

// What the tested templates hold. It is no int, so that remove(index) and remove(item) stay two methods.
// Like a string, it points to memory of its own, so it must be constructed and cannot be copied byte by byte.
struct Item {
  int value;
  const Item* self = this;

  Item(int value = 0) : value(value) {}
  Item(const Item& other) : value(other.value) {
    if (other.self != &other) nemo_misplacedItem(&other, false);
  }
  Item& operator=(const Item& other) {
    if (self != this) nemo_misplacedItem(this, true);
    if (other.self != &other) nemo_misplacedItem(&other, false);
    value = other.value;
    return *this;
  }
  friend bool operator==(const Item& a, const Item& b) { return a.value == b.value; }
  friend auto operator<=>(const Item& a, const Item& b) { return a.value <=> b.value; }
  friend std::ostream& operator<<(std::ostream& out, const Item& item) { return out << item.value; }
  friend std::istream& operator>>(std::istream& in, Item& item) { return in >> item.value; }
};

// What the tests do to an object that the class may have no method for.
template <typename T>
struct Lifetime {
  static void create(T& object) {
    if constexpr (std::is_default_constructible_v<T>) ::new (&object) T;
    else nemo_notBuilt(-1);
  }
  static void destroy(T& object) {
    if constexpr (std::is_destructible_v<T>) object.~T();
  }
  static void copy(T& object, T& source) {
    if constexpr (std::is_constructible_v<T, T&>) ::new (&object) T(source);
  }
  static void assign(T& object, T& source) {
    if constexpr (std::is_assignable_v<T&, T&>) object = source;
  }
};

}  // namespace nemo_tests

namespace std {

inline string to_string(const nemo_tests::Item& item) { return to_string(item.value); }

// Until C++20, a word could be read through a pointer.
template <typename Pointer>
  requires is_same_v<remove_cvref_t<Pointer>, char*>
istream& operator>>(istream& in, Pointer&& text) {
  string word;
  if (in >> word) strcpy(text, word.c_str());
  return in;
}

}  // namespace std
