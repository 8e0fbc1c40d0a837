// Comes before every file of a submission, and is compiled only once.

// What starters use, often without including it.
#include <algorithm>
#include <cassert>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>
#include <sstream>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#define NEMO_EXPORT(name) __attribute__((export_name(name)))
#define NEMO_IMPORT(name) __attribute__((import_module("nemo"), import_name(name)))

namespace nemo_tests {

// What the tested structures hold. It is no int, so that remove(index) and remove(item) stay two methods.
struct Item {
  int value;
  Item(int value = 0) : value(value) {}
  friend bool operator==(const Item& a, const Item& b) { return a.value == b.value; }
  friend bool operator!=(const Item& a, const Item& b) { return a.value != b.value; }
  friend bool operator<(const Item& a, const Item& b) { return a.value < b.value; }
  friend bool operator>(const Item& a, const Item& b) { return a.value > b.value; }
  friend bool operator<=(const Item& a, const Item& b) { return a.value <= b.value; }
  friend bool operator>=(const Item& a, const Item& b) { return a.value >= b.value; }
  friend std::ostream& operator<<(std::ostream& out, const Item& item) { return out << item.value; }
};

// Makes a call, and gives its result as an int, or 0 if it is neither an item nor a number.
template <typename Call>
int resultOf(Call call) {
  using Result = std::decay_t<decltype(call())>;
  if constexpr (std::is_same_v<Result, Item>) return call().value;
  else if constexpr (std::is_arithmetic_v<Result>) return static_cast<int>(call());
  else return call(), 0;
}

}  // namespace nemo_tests

// Each of these lets the tests call one method of a structure, under a name that is the same in every edition.
#define NEMO_METHOD(part, role, Class) \
  NEMO_EXPORT(#part "." #role)         \
  int nemo_##part##_##role(Class<nemo_tests::Item>* self, int first, int second)

#define NEMO_CALL(part, role, Class, ...)                                               \
  NEMO_METHOD(part, role, Class) {                                                      \
    int index = first;                                                                  \
    nemo_tests::Item item(second);                                                      \
    return nemo_tests::resultOf([&]() -> decltype(auto) { return self->__VA_ARGS__; }); \
  }

#define NEMO_LIFE(part, Class)                                                             \
  NEMO_METHOD(part, bytes, Class) { return sizeof *self; }                                 \
  NEMO_METHOD(part, create, Class) { return ::new (self) Class<nemo_tests::Item>, 0; }     \
  NEMO_METHOD(part, destroy, Class) { return std::destroy_at(self), 0; }

#define NEMO_COPY(part, Class) \
  NEMO_METHOD(part, copy, Class) { return ::new (self) Class<nemo_tests::Item>(*decltype(self)(first)), 0; }

#define NEMO_ASSIGN(part, Class) \
  NEMO_METHOD(part, assign, Class) { return *self = *decltype(self)(first), 0; }
