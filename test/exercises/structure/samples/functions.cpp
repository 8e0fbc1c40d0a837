#include <iostream>
using namespace std;
struct Node { int key; Node* pNext; };
struct List { Node* pHead; Node* pTail; };
void initList(List& l) { l.pHead = l.pTail = NULL; }
Node* createNode(int x) { Node* p = new Node; p->key = x; p->pNext = NULL; return p; }
void addHead(List& l, int x) { Node* p = createNode(x); p->pNext = l.pHead; l.pHead = p; if (!l.pTail) l.pTail = p; }
void addTail(List& l, int x) { if (!l.pHead) return addHead(l, x); l.pTail = l.pTail->pNext = createNode(x); }
void removeHead(List& l) { if (!l.pHead) return; Node* p = l.pHead; l.pHead = p->pNext; if (!l.pHead) l.pTail = NULL; delete p; }
Node* search(List l, int x) { Node* p = l.pHead; while (p && p->key != x) p = p->pNext; return p; }
void sortList(List& l) { for (Node* p = l.pHead; p; p = p->pNext) for (Node* q = p; q; q = q->pNext) if (q->key < p->key) swap(p->key, q->key); }
void output(List l) { for (Node* p = l.pHead; p; p = p->pNext) cout << p->key << " "; }
int main() { List l; initList(l); }
