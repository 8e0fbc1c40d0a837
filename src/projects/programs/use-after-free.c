// This program crashes. It removes the last item of a
// queue, and forgets about "tail". Watch tail turn red.
// Then fix it with one more line in dequeue.
#include <stdio.h>
#include <stdlib.h>

struct node {
  int item;
  struct node *next;
};

struct node *head = NULL;
struct node *tail = NULL;

void enqueue(int item) {
  struct node *added = malloc(sizeof(struct node));
  added->item = item;
  added->next = NULL;
  if (tail == NULL) head = added;
  else tail->next = added;
  tail = added;
}

int dequeue(void) {
  struct node *first = head;
  int item = first->item;
  head = first->next;
  free(first);
  return item;
}

int main(void) {
  enqueue(10);
  printf("%d\n", dequeue());
  enqueue(20);
  printf("%d\n", dequeue());
  return 0;
}
