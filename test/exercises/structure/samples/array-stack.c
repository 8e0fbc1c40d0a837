#include <stdio.h>
#define MAX 5
typedef struct { char items[MAX]; int top; } Stack;
void initStack(Stack *s) { s->top = -1; }
int isEmpty(Stack *s) { return s->top == -1; }
int isFull(Stack *s) { return s->top == MAX - 1; }
void push(Stack *s, char c) { if (isFull(s)) { printf("Overflow"); return; } s->items[++s->top] = c; }
char pop(Stack *s) { return s->items[s->top--]; }
char peek(Stack s) { return s.items[s.top]; }
