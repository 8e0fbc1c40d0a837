#ifndef LIST_H
#define LIST_H

#include <stdbool.h>

typedef struct Node {
  int item;
  struct Node *next;
} Node;

// After every call, head is the first node, tail the last, and size
// the number of nodes. In an empty list, head and tail are both NULL.
typedef struct List {
  Node *head;
  Node *tail;
  int size;
} List;

List *list_create(void);
void list_add_rear(List *list, int item);
void list_add_front(List *list, int item);
int list_size(const List *list);
int list_get(const List *list, int index);
int list_find(const List *list, int item);
bool list_delete_front(List *list);
bool list_delete_rear(List *list);
void list_free(List *list);

#endif
