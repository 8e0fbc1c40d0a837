// Uses much of what students use. Its output is held against g++'s, and no check may stop it.
#include <bits/stdc++.h>
using namespace std;

int count = 0;
string data = "global";
struct Color { unsigned char r, g, b; unsigned flag : 1, other : 3; };
const Color PALETTE[] = {{247, 247, 247}, {1, 2, 3}};

class Shape {
 public:
  static int made;
  Shape() { made++; }
  virtual ~Shape() { cout << "~Shape "; }
  virtual double area() const = 0;
};
int Shape::made;
struct Named { string name = "unnamed"; virtual ~Named() {} };
struct Square : Named, Shape { double side; explicit Square(double side) : side{side} {} double area() const override { return side * side; } };
struct Oops : runtime_error { int code; Oops(int code) : runtime_error("oops"), code(code) {} };
struct Guard { ~Guard() { cout << "unwound "; } };
struct Tree { int key; unique_ptr<Tree> left, right; };
struct Partly { int set, unset; };

void insert(unique_ptr<Tree>& tree, int key) {
  if (!tree) tree.reset(new Tree{key});
  else insert(key < tree->key ? tree->left : tree->right, key);
}
int height(const Tree* tree) { return tree ? 1 + max(height(tree->left.get()), height(tree->right.get())) : 0; }
void fail(int how) {
  Guard guard;
  if (how == 0) throw Oops(7);
  if (how == 1) throw 42;
  if (how == 2) throw "text";
  if (how == 3) stoi("fish");
  if (how == 4) vector<int>(2).at(5);
  if (how == 5) string("abc").substr(9);
  if (how == 6) try { fail(0); } catch (Oops& oops) { oops.code++; throw; }
}
bool announce() { cout << "no return "; if (::count > 9) return true; else return false; }
int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
Partly copyOf(Partly partly) { return partly; }

int main() {
  for (int how = 0; how < 8; how++) {
    try { fail(how); cout << "nothing"; }
    catch (const Oops& oops) { cout << oops.what() << oops.code; }
    catch (const invalid_argument&) { cout << "invalid"; }
    catch (const logic_error&) { cout << "logic"; }
    catch (int number) { cout << number; }
    catch (...) { cout << "other"; }
    cout << '\n';
  }
  Shape* shape = new Square(1.5);
  cout << fixed << setprecision(2) << shape->area() << ' ' << Shape::made << ' ' << dynamic_cast<Named*>(shape)->name << ' ';
  delete shape;
  Square* squares = new Square[2]{Square(1), Square(2)};
  delete[] squares;

  unique_ptr<Tree> tree;
  for (int key : {5, 2, 8, 1, 9, 10}) insert(tree, key);
  auto shared = make_shared<pair<int, string>>(1, "a string that is too long to be kept inside");
  map<string, vector<int>> groups;
  for (int i = 0; i < 6; i++) groups[i % 2 ? "odd" : "even"].push_back(i);
  for (auto& [name, numbers] : groups) cout << name << accumulate(numbers.begin(), numbers.end(), 0) << ' ';
  int grid[3][4] = {}, row[5] = {3, 1, 4, 1, 5};
  for (int* at = &grid[0][0]; at != &grid[0][0] + 12; ) *at++ = 2;
  sort(row, row + 5, [&](int a, int b) { return a > b; });
  int* end = &row[5];
  cout << height(tree.get()) << shared->second.size() << grid[2][3] << end[-1] << sum(2000) << endl;

  Partly partly;
  partly.set = 1;
  int unset;
  int copy = unset;
  Color color;
  color.flag = 1;
  unsigned hash = 0x7bfbfbfb;
  hash = hash * 2 + 1;
  unsigned char byte = PALETTE[0].r;
  announce();
  cout << copyOf(partly).set << color.flag << hash % 1000 << int(byte) << ' ' << ::data << endl;

  int n;
  string word;
  cin >> n >> word;
  int sized[n];
  for (int i = 0; i < n; i++) sized[i] = i * i;
  ofstream("notes.txt") << word << ' ' << sized[n - 1] << '\n';
  ifstream notes("notes.txt");
  getline(notes, word);
  switch (n) { case 1: int skipped; break; default: goto done; }
done:
  cout << word << endl;
  return 3;
}
