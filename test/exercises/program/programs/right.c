/* Old habits and new. Its output is held against gcc's, and no check may stop it. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct node { char name[8]; struct node *next; } Node;
struct text { int length; char letters[]; };
union number { int whole; float real; };
static Node *kept;

int total(int count, ...) {
  va_list rest;
  int sum = 0;
  va_start(rest, count);
  while (count--) sum += va_arg(rest, int);
  va_end(rest);
  return sum;
}
int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
old(a, b) int a, b; { return a - b; }

int main(int argc, char **argv) {
  int choice, *numbers = NULL, count = 0, i;
  struct text *text = malloc(sizeof *text + 6);
  union number number;
  char line[20];
  Node **link = &kept;
  strcpy(text->letters, "hello");
  number.real = 1.0f;
  while (scanf("%d", &choice) == 1 && choice != 0) {
    numbers = realloc(numbers, ++count * sizeof(int));
    numbers[count - 1] = choice;
  }
  qsort(numbers, count, sizeof(int), compare);
  for (i = 0; i < count; i++) {
    *link = calloc(1, sizeof(Node));
    sprintf((*link)->name, "n%d", numbers[i]);
    link = &(*link)->next;
  }
  fgets(line, sizeof line, stdin);
  show(kept);
  printf("%s %x %d %d %d %s", text->letters, number.whole, total(3, 1, 2, 3), old(5, 2), argc, line);
  free(text);
  if (count > 0) exit(0);
  return 1;
}

void show(Node *node) {
  for (; node; node = node->next) printf("%s ", node->name);
}
