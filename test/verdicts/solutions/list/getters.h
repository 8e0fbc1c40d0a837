#pragma once
#include <iostream>

template <typename ItemType>
class Node {
public:
    Node(const ItemType& anItem) : item(anItem), next(nullptr) {}
    ItemType getItem() const { return this->item; }
    Node<ItemType>* getNext() const { return this->next; }
    void setNext(Node<ItemType>* nextPtr) { this->next = nextPtr; }

private:
    ItemType item;
    Node<ItemType>* next;
};

template <typename ItemType>
class List {
public:
    List() : headPtr(nullptr), tailPtr(nullptr), itemCount(0) {}
    virtual ~List() { this->clear(); }
    void clear() {
        while (this->isEmpty() == false) {
            this->deleteFront();
        }
    }
    bool isEmpty() const { return this->getSize() == 0; }
    int getSize() const { return this->itemCount; }
    ItemType getFront() const { return headPtr->getItem(); }
    ItemType getRear() const { return tailPtr->getItem(); }
    ItemType getItem(int position) const { return getNodeAt(position)->getItem(); }
    void addToFront(const ItemType& entry) { this->addItem(0, entry); }
    void addToRear(const ItemType& entry) { this->addItem(itemCount, entry); }
    void addItem(int position, const ItemType& entry) {
        Node<ItemType>* newPtr = new Node<ItemType>(entry);
        if (position <= 0 || this->isEmpty()) {
            newPtr->setNext(headPtr);
            headPtr = newPtr;
        } else {
            Node<ItemType>* prevPtr = position >= itemCount ? tailPtr : getNodeAt(position - 1);
            newPtr->setNext(prevPtr->getNext());
            prevPtr->setNext(newPtr);
        }
        if (newPtr->getNext() == nullptr) {
            tailPtr = newPtr;
        }
        itemCount++;
    }
    bool deleteFront() { return this->deleteItem(0); }
    bool deleteRear() { return this->deleteItem(itemCount - 1); }
    bool deleteItem(int position) {
        bool ableToRemove = position >= 0 && position < itemCount;
        if (ableToRemove) {
            Node<ItemType>* prevPtr = nullptr;
            Node<ItemType>* curPtr = headPtr;
            if (position == 0) {
                headPtr = curPtr->getNext();
            } else {
                prevPtr = getNodeAt(position - 1);
                curPtr = prevPtr->getNext();
                prevPtr->setNext(curPtr->getNext());
            }
            if (curPtr == tailPtr) {
                tailPtr = prevPtr;
            }
            curPtr->setNext(nullptr);
            delete curPtr;
            curPtr = nullptr;
            itemCount--;
        }
        return ableToRemove;
    }
    int findItem(const ItemType& entry) const {
        bool found = false;
        int position = -1;
        Node<ItemType>* curPtr = headPtr;
        while (!found && curPtr != nullptr) {
            found = curPtr->getItem() == entry;
            curPtr = curPtr->getNext();
            position++;
        }
        return found ? position : -1;
    }
    void printItems() const {
        std::cout << "Front ";
        for (Node<ItemType>* curPtr = headPtr; curPtr != nullptr; curPtr = curPtr->getNext()) {
            std::cout << curPtr->getItem() << " ";
        }
        std::cout << "Rear" << std::endl;
    }

private:
    Node<ItemType>* getNodeAt(int position) const {
        Node<ItemType>* curPtr = headPtr;
        for (int skip = 0; skip < position; skip++) {
            curPtr = curPtr->getNext();
        }
        return curPtr;
    }
    Node<ItemType>* headPtr;
    Node<ItemType>* tailPtr;
    int itemCount;
};
