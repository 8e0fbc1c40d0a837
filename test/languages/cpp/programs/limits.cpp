// The argument chooses an error. Without it each line is right, though close to one.
#include <climits>
#include <cstring>
#include <iostream>
#include <thread>
#include <vector>
using namespace std;

struct Person { char phone[5]; char marks[2]; int age; Person* friendOf; };
union Text { char few[2]; char many[9]; };
Person shared;

int main(int argc, char* argv[]) {
  const string name = argv[1];
  int most = INT_MAX, unset;
  long seed = 1 << 20;
  long long large = LLONG_MAX / 2;
  Person* person = new Person;
  Text text;
  vector<int> numbers;
  for (int i = 0; i < 5; i++) numbers.push_back(i);
  int* first = &numbers[0];
  most - 1 + (name == "sum" ? 2 : 1);
  large *= name == "product" ? 3 : 2;
  seed = (seed * 1103515245 + 12345) & 0xff;
  strcpy(person->phone, name == "member" ? "12345" : "1234");
  sscanf(name == "scan" ? "12345" : "1234", "%s", shared.phone);
  shared.marks[1] = 'b';
  sscanf("a", "%c", &shared.marks[0]);
  strcpy(text.many, "12345678");
  *(numbers.end() - (name != "end")) = 7;
  if (name == "popped") numbers.pop_back();
  cout << first[4] << ' ' << seed << ' ' << 1.5L;
  if (name == "moved") numbers.resize(100);
  numbers.insert(numbers.begin() + 1, *first);
  free(calloc(name == "calloc" ? 1 << 30 : 1, 4));
  if (name == "local") cout << unset;
  if (name == "field") cout << person->friendOf->age;
  if (name == "thread") thread([] {}).join();
  FILE* file = fopen("new.txt", name == "file" ? "r" : "w");
  fputs("text", file);
  fclose(file);
  if (name == "closed") fclose(file);
  delete person;
}
