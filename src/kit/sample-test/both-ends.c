// A test of your own. It runs in place of the student's main, and passes if it
// ends without an error or a leak, and prints what is in both-ends.out.

#include <stdio.h>

#include "list.h"

int main(void) {
  List *list = list_create();
  list_add_rear(list, 20);
  list_add_front(list, 10);
  list_add_rear(list, 30);
  list_delete_front(list);
  for (int i = 0; i < list_size(list); i++) printf("%d\n", list_get(list, i));
  list_free(list);
  return 0;
}
