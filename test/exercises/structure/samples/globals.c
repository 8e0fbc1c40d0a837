#include <stdio.h>
#include <stdlib.h>
struct node { int info; struct node *link; } *start = NULL, *temp;
int count;
void insertatbeg(int x) { temp = malloc(sizeof *temp); temp->info = x; temp->link = start; start = temp; }
void insert_pos() { int p; scanf("%d", &p); printf("%d", p); }
void insertAtN(int data, int n) { struct node *t = malloc(sizeof *t), *q = start; t->info = data; if (n == 1) { t->link = start; start = t; return; } for (int i = 0; i < n - 2; i++) q = q->link; t->link = q->link; q->link = t; }
void Delete(int n) { struct node *t = start; if (n == 1) { start = t->link; free(t); return; } for (int i = 0; i < n - 2; i++) t = t->link; struct node *u = t->link; t->link = u->link; free(u); }
void delete_end() { if (!start) { printf("List is empty"); return; } if (!start->link) { free(start); start = NULL; return; } for (temp = start; temp->link->link; temp = temp->link); free(temp->link); temp->link = NULL; }
void length() { count = 0; for (temp = start; temp; temp = temp->link) count++; printf("%d", count); }
void display() { if (!start) printf("empty"); for (temp = start; temp; temp = temp->link) printf("%d -> ", temp->info); }
int main() { int c; while (1) { scanf("%d", &c); if (c == 1) insertatbeg(c); else exit(0); } }
