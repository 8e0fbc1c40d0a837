// Builds a binary search tree, and prints it in order.
// "Step over" on line 34 adds a whole node at a time.
// What shape do you get if the items are sorted?
#include <iostream>
using namespace std;

struct Node {
  int item;
  Node* left;
  Node* right;
};

void insert(Node*& tree, int item) {
  if (tree == nullptr)
    tree = new Node{item, nullptr, nullptr};
  else if (item < tree->item)
    insert(tree->left, item);
  else
    insert(tree->right, item);
}

void printAndDelete(Node* tree) {
  if (tree == nullptr) return;
  printAndDelete(tree->left);
  cout << tree->item << endl;
  printAndDelete(tree->right);
  delete tree;
}

int main() {
  int items[] = {50, 30, 70, 40, 20, 60};
  Node* root = nullptr;
  for (int item : items)
    insert(root, item);
  printAndDelete(root);
}
