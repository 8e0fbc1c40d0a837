#ifndef LIST_H
#define LIST_H
#include "stdafx.h"
#include <iostream>
using namespace std;

template <class T>
class List
{
	struct Node
	{
		T data;
		Node *next, *prev;
	};
	Node *m_head, *m_tail;
	int m_size;

public:
	List()
	{
		m_head = nullptr;
		m_tail = nullptr;
		m_size = 0;
	}
	~List()
	{
		while (!isEmpty())
			deleteRear();
	}
	bool isEmpty() const { return m_head == nullptr; }
	int getSize() const { return m_size; }
	T getFront() const { return m_head->data; }
	T getRear() const { return m_tail->data; }
	void addToFront(T value)
	{
		Node *n = new Node;
		n->data = value;
		n->prev = nullptr;
		n->next = m_head;
		if (m_head != nullptr)
			m_head->prev = n;
		else
			m_tail = n;
		m_head = n;
		m_size++;
	}
	void addToRear(T value)
	{
		Node *n = new Node;
		n->data = value;
		n->next = nullptr;
		n->prev = m_tail;
		if (m_tail != nullptr)
			m_tail->next = n;
		else
			m_head = n;
		m_tail = n;
		m_size++;
	}
	void addItem(int pos, T value)
	{
		if (pos < 1)
			addToFront(value);
		else if (pos > m_size - 1)
			addToRear(value);
		else
		{
			Node *p = m_head;
			while (pos--)
				p = p->next;
			Node *n = new Node;
			n->data = value;
			n->next = p;
			n->prev = p->prev;
			p->prev->next = n;
			p->prev = n;
			m_size++;
		}
	}
	T getItem(int pos) const
	{
		Node *p;
		if (pos < m_size / 2)
		{
			p = m_head;
			for (int i = 0; i < pos; i++)
				p = p->next;
		}
		else
		{
			p = m_tail;
			for (int i = m_size - 1; i > pos; i--)
				p = p->prev;
		}
		return p->data;
	}
	int findItem(T value) const
	{
		Node *p = m_head;
		for (int i = 0; i < m_size; i++, p = p->next)
			if (p->data == value)
				return i;
		return -1;
	}
	bool deleteFront() { return deleteItem(0); }
	bool deleteRear()
	{
		if (isEmpty())
			return false;
		Node *p = m_tail;
		m_tail = p->prev;
		delete p;
		if (m_tail == nullptr)
			m_head = nullptr;
		else
			m_tail->next = nullptr;
		m_size--;
		return true;
	}
	bool deleteItem(int pos)
	{
		if (pos < 0 || pos >= m_size)
			return false;
		if (pos == m_size - 1)
			return deleteRear();
		Node *p = m_head;
		for (int i = 0; i != pos; ++i)
			p = p->next;
		if (p == m_head)
			m_head = p->next;
		else
			p->prev->next = p->next;
		p->next->prev = p->prev;
		delete p;
		m_size--;
		return true;
	}
	void printItems() const
	{
		cout << "Front";
		for (Node *p = m_head; p; p = p->next)
			cout << " " << p->data;
		cout << " Rear\n";
	}
};
#endif
