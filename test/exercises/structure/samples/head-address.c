#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
struct Node { int data; struct Node* next; };
void push(struct Node** head_ref, int new_data) { struct Node* n = malloc(sizeof(struct Node)); n->data = new_data; n->next = *head_ref; *head_ref = n; }
void insertAfter(struct Node* prev_node, int new_data) { if (!prev_node) return; struct Node* n = malloc(sizeof *n); n->data = new_data; n->next = prev_node->next; prev_node->next = n; }
void append(struct Node** head_ref, int new_data) { struct Node* n = malloc(sizeof *n), *last = *head_ref; n->data = new_data; n->next = NULL; if (!last) { *head_ref = n; return; } while (last->next) last = last->next; last->next = n; }
void deleteNode(struct Node** head_ref, int key) { struct Node *t = *head_ref, *prev; if (t && t->data == key) { *head_ref = t->next; free(t); return; } while (t && t->data != key) { prev = t; t = t->next; } if (!t) return; prev->next = t->next; free(t); }
bool search(struct Node* head, int x) { for (; head; head = head->next) if (head->data == x) return true; return false; }
int getCount(struct Node* head) { int c = 0; for (; head; head = head->next) c++; return c; }
int GetNth(struct Node* head, int index) { int c = 0; for (; head; head = head->next) if (c++ == index) return head->data; exit(1); }
static void reverse(struct Node** r) { struct Node *p = NULL, *c = *r; while (c) { struct Node* n = c->next; c->next = p; p = c; c = n; } *r = p; }
void deleteList(struct Node** r) { while (*r) { struct Node* n = (*r)->next; free(*r); *r = n; } }
struct Node* middle(struct Node* h) { struct Node* f = h; while (f && f->next) { h = h->next; f = f->next->next; } return h; }
void printList(struct Node* node) { while (node) { printf(" %d ", node->data); node = node->next; } }
int main() { struct Node* head = NULL; append(&head, 6); reverse(&head); printList(head); return 0; }
