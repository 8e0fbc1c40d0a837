#include <stdlib.h>
#include <stdio.h>
typedef struct LNode { int data; struct LNode *next; } LNode, *LinkList;
int InitList(LinkList *L) { *L = malloc(sizeof(LNode)); (*L)->next = NULL; return 1; }
int ListInsert(LinkList L, int i, int e) { LNode *p = L; int j = 0; while (p && j < i - 1) { p = p->next; j++; } if (!p || j > i - 1) return 0; LNode *s = malloc(sizeof *s); s->data = e; s->next = p->next; p->next = s; return 1; }
int ListDelete(LinkList L, int i, int *e) { LNode *p = L; int j = 0; while (p->next && j < i - 1) { p = p->next; j++; } if (!p->next || j > i - 1) return 0; LNode *q = p->next; p->next = q->next; *e = q->data; free(q); return 1; }
int GetElem(LinkList L, int i, int *e) { LNode *p = L->next; int j = 1; while (p && j < i) { p = p->next; j++; } if (!p || j > i) return 0; *e = p->data; return 1; }
int ListLength(LinkList L) { int n = 0; while ((L = L->next)) n++; return n; }
void DestroyList(LinkList *L) { while (*L) { LNode *q = (*L)->next; free(*L); *L = q; } }
