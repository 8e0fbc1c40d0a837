#include <iostream>
using namespace std;
class Node { public: double data; Node* next; };
class Circular { Node* last = NULL; public:
  void insertEnd(double v) { insertBegin(v); last = last->next; }
  void insertBegin(double v) { Node* n = new Node; n->data = v; if (!last) last = n->next = n; else { n->next = last->next; last->next = n; } }
  double deleteBegin() { if (!last) { cout << "Empty"; return -1; } Node* f = last->next; double v = f->data; if (f == last) last = NULL; else last->next = f->next; delete f; return v; }
  void traverse() { if (!last) return; Node* p = last; do { p = p->next; cout << p->data << " "; } while (p != last); }
};
int main() { Circular c; c.insertEnd(1); }
