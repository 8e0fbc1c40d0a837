// Programs that take more than a million steps, each of which fills a recording in its own way.
export const LONG_PROGRAMS = {
  'A loop over an array': `int main() {
  int sums[100] = {};
  for (int i = 0; i < 600000; i++)
    sums[i % 100] += i % 7;
}`,
  'A recursion of 830,000 calls': `int fibonacci(int n) {
  if (n < 2)
    return n;
  int before = fibonacci(n - 1);
  return before + fibonacci(n - 2);
}
int main() {
  fibonacci(28);
}`,
  'A list of 130,000 nodes': `struct Node { int item; Node* next; };
int main() {
  Node* head = nullptr;
  for (int i = 0; i < 130000; i++) {
    Node* added = new Node{i, head};
    head = added;
  }
  while (head != nullptr) {
    Node* first = head;
    head = head->next;
    delete first;
  }
}`,
};
