#pragma once
#include <iostream>
using namespace std;

template <typename Type>
class List {
public:
  List() {
    head = NULL;
    tail = NULL;
    size = 0;
  }
  ~List() {
    cout << "in destructor" << endl;
    int howMany = size;
    for (int i = 0; i < howMany; i++) {
      deleteFront();
    }
  }
  bool isEmpty() {
    if (size == 0) {
      return true;
    } else {
      return false;
    }
  }
  int getSize() { return size; }
  void addToFront(Type item) {
    Node* temp = new Node();
    temp->item = item;
    if (size == 0) {
      head = temp;
      tail = temp;
      size = 1;
    } else {
      temp->next = head;
      head = temp;
      size++;
    }
  }
  void addToRear(Type item) {
    cout << "adding " << item << endl;
    if (size == 0) {
      addToFront(item);
    } else if (size > 0) {
      tail->next = new Node();
      tail = tail->next;
      tail->item = item;
      size++;
    }
  }
  void addItem(int index, Type item) {
    if (index <= 0) {
      addToFront(item);
    } else if (index >= size) {
      addToRear(item);
    } else {
      Node* temp = head;
      int counter = 1;
      while (counter < index) {
        temp = temp->next;
        counter++;
      }
      Node* temp2 = temp->next;
      temp->next = new Node();
      temp->next->item = item;
      temp->next->next = temp2;
      size++;
    }
  }
  Type getFront() { return getItem(0); }
  Type getRear() { return (*tail).item; }
  Type getItem(int index) {
    Type answer;
    Node* temp = head;
    for (int i = 0; i <= index; i++) {
      answer = temp->item;
      temp = temp->next;
    }
    return answer;
  }
  int findItem(Type item) {
    int answer = -1;
    Node* temp = head;
    for (int i = 0; i < size; i++) {
      if (temp->item == item) {
        answer = i;
        break;
      }
      temp = temp->next;
    }
    return answer;
  }
  bool deleteFront() {
    if (size == 0) {
      cout << "the list is empty!!" << endl;
      return false;
    } else if (size == 1) {
      delete head;
      head = NULL;
      tail = NULL;
    } else {
      Node* temp = head->next;
      delete head;
      head = temp;
    }
    size--;
    return true;
  }
  bool deleteRear() {
    if (size < 2) {
      return deleteFront();
    }
    Node* temp = head;
    while (temp->next->next != NULL) {
      temp = temp->next;
    }
    delete temp->next;
    temp->next = NULL;
    tail = temp;
    size--;
    return true;
  }
  bool deleteItem(int index) {
    if (index == 0) {
      return deleteFront();
    } else if (index == size - 1) {
      return deleteRear();
    } else if (index > 0 && index < size) {
      Node* temp = head;
      Node* temp2;
      for (int i = 0; i < index; i++) {
        temp2 = temp;
        temp = temp->next;
      }
      temp2->next = temp->next;
      delete temp;
      size--;
      return true;
    }
    cerr << "bad index " << index << endl;
    return false;
  }
  void printItems() {
    cout << "Front ";
    for (int i = 0; i < size; i++) {
      cout << getItem(i) << " ";
    }
    cout << "Rear" << endl;
  }

private:
  struct Node {
    Type item;
    Node* next;
  };
  Node* head;
  Node* tail;
  int size;
};
