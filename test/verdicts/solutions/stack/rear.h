#ifndef STACK_H
#define STACK_H
#include "list.h"

template <class T>
class Stack
{
public:
	bool isEmpty();
	void push(T value);
	T peek();
	void pop();
	void printStack() { m_list.printItems(); }

private:
	List<T> m_list;
};

template <class T>
bool Stack<T>::isEmpty()
{
	return m_list.getSize() == 0;
}

template <class T>
void Stack<T>::push(T value)
{
	m_list.addToRear(value);
}

template <class T>
T Stack<T>::peek()
{
	return m_list.getItem(m_list.getSize() - 1);
}

template <class T>
void Stack<T>::pop()
{
	if (!isEmpty())
		m_list.deleteRear();
}
#endif
