#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct cell { char *name; struct cell *next; } cell;
typedef struct { cell *first, *last; size_t n; } queue_t;
queue_t *queue_create(void) { return calloc(1, sizeof(queue_t)); }
int queue_enqueue(queue_t *q, const char *name) { cell *c = malloc(sizeof *c); c->name = strdup(name); c->next = NULL; if (q->last) q->last->next = c; else q->first = c; q->last = c; q->n++; return 0; }
char *queue_front(const queue_t *q) { return q->first ? q->first->name : NULL; }
int queue_dequeue(queue_t *q) { cell *c = q->first; if (!c) return -1; q->first = c->next; if (!q->first) q->last = NULL; free(c->name); free(c); q->n--; return 0; }
size_t queue_size(const queue_t *q) { return q->n; }
void queue_destroy(queue_t *q) { while (q->first) queue_dequeue(q); free(q); }
