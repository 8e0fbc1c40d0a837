// Write the functions of the list. Replace each "To do" line, and the
// return after it, with your code.

#include "list.h"

#include <assert.h>
#include <stdlib.h>

// An empty list.
List *list_create(void) {
  return calloc(1, sizeof(List));
}

// Adds the item at the rear. In an empty list, head changes too.
void list_add_rear(List *list, int item) {
  assert(!"To do: write list_add_rear");
}

// Adds the item at the front. In an empty list, tail changes too.
void list_add_front(List *list, int item) {
  assert(!"To do: write list_add_front");
}

// The number of items.
int list_size(const List *list) {
  assert(!"To do: write list_size");
  return 0;
}

// The item at this index, where the front is 0.
// It is never called with an index that is out of range.
int list_get(const List *list, int index) {
  assert(!"To do: write list_get");
  return 0;
}

// The lowest index that holds this item, or -1.
int list_find(const List *list, int item) {
  assert(!"To do: write list_find");
  return -1;
}

// Frees the first node and returns true.
// Returns false if the list is empty.
bool list_delete_front(List *list) {
  assert(!"To do: write list_delete_front");
  return false;
}

// Frees the last node and returns true.
// Returns false if the list is empty.
bool list_delete_rear(List *list) {
  assert(!"To do: write list_delete_rear");
  return false;
}

// Frees every node, and then the list.
void list_free(List *list) {
  assert(!"To do: write list_free");
}
