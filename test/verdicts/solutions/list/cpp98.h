#ifndef __LIST_H__
#define __LIST_H__
#include <assert.h>
#include <stdlib.h>
#include <iostream>
#include <new>
#define NOT_FOUND (-1)

template <class T> class List;

template <class T> class ListElem {
    friend class List<T>;
    ListElem(const T &d) : datum(d), pNext(NULL), pPrev(NULL) {}
    T datum;
    ListElem *pNext;
    ListElem *pPrev;
};

template <class T> class List {
    typedef ListElem<T> *ElemPtr;
    ElemPtr pFirst;
    ElemPtr pLast;
    unsigned long nCount;
    List(const List &);
    List &operator=(const List &);

    ElemPtr Nth(int n) const {
        register ElemPtr p = pFirst;
        assert(n >= 0);
        while (n-- != 0) p = p->pNext;
        return (p);
    }
    void Attach(ElemPtr pLeft, ElemPtr pRight, const T &d) throw(std::bad_alloc) {
        ElemPtr p = new ListElem<T>(d);
        p->pPrev = pLeft;
        p->pNext = pRight;
        if (NULL == pLeft) pFirst = p;
        else pLeft->pNext = p;
        if (NULL == pRight) pLast = p;
        else pRight->pPrev = p;
        nCount++;
    }
    bool Detach(ElemPtr p) throw() {
        if (NULL == p) return false;
        if (p->pPrev != NULL) p->pPrev->pNext = p->pNext;
        else pFirst = p->pNext;
        if (p->pNext != NULL) p->pNext->pPrev = p->pPrev;
        else pLast = p->pPrev;
        delete p;
        nCount--;
        return true;
    }

  public:
    List(void) : pFirst(0), pLast(0), nCount(0) {}
    ~List(void) {
        while (pFirst != NULL) Detach(pFirst);
    }
    bool isEmpty(void) const { return (nCount == 0); }
    int getSize(void) const { return (int)nCount; }
    void addToFront(const T &d) { Attach(NULL, pFirst, d); }
    void addToRear(const T &d) { Attach(pLast, NULL, d); }
    void addItem(int n, const T &d) {
        if (n < 0) n = 0;
        if (n >= getSize()) addToRear(d);
        else Attach(Nth(n)->pPrev, Nth(n), d);
    }
    T getFront(void) const { return pFirst->datum; }
    T getRear(void) const { return pLast->datum; }
    T getItem(int n) const { return Nth(n)->datum; }
    bool deleteFront(void) { return Detach(pFirst); }
    bool deleteRear(void) { return Detach(pLast); }
    bool deleteItem(int n) {
        if ((unsigned long)n >= nCount) return false;
        return Detach(Nth(n));
    }
    int findItem(const T &d) const {
        register int i;
        ElemPtr p;
        for (i = 0, p = pFirst; p != NULL; i++, p = p->pNext)
            if (p->datum == d) goto found;
        return NOT_FOUND;
    found:
        return i;
    }
    void printItems(void) const {
        ElemPtr p;
        std::cout << "Front ";
        for (p = pFirst; p != NULL; p = p->pNext) std::cout << p->datum << " ";
        std::cout << "Rear" << std::endl;
    }
};
#endif
