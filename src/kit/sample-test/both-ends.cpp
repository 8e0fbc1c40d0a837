// A test of your own. It runs in place of the student's main, and passes if it
// ends without an error or a leak, and prints what is in both-ends.out.

#include <iostream>

#include "list.h"

int main() {
  List<int> list;
  list.addToRear(20);
  list.addToFront(10);
  list.addToRear(30);
  list.deleteFront();
  for (int i = 0; i < list.getSize(); i++) std::cout << list.getItem(i) << "\n";
}
