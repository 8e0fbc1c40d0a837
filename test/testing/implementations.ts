/** The course's methods and no others, on singly linked nodes. Planted faults override one piece of it. */
export class LinkedList {
  head = null;
  tail = null;
  size = 0;

  isEmpty() {
    return this.head === null;
  }
  getSize() {
    return this.size;
  }
  addToFront(item) {
    this.head = { item, next: this.head };
    this.tail ??= this.head;
    this.size++;
  }
  addToRear(item) {
    const node = { item, next: null };
    if (this.tail === null) this.head = node;
    else this.tail.next = node;
    this.tail = node;
    this.size++;
  }
  addItem(index, item) {
    if (index <= 0) return this.addToFront(item);
    if (index >= this.size) return this.addToRear(item);
    const before = nodeAt(this, index - 1);
    before.next = { item, next: before.next };
    this.size++;
  }
  getFront() {
    return this.head.item;
  }
  getRear() {
    return this.tail.item;
  }
  getItem(index) {
    if (index < 0 || index >= this.size) throw new RangeError('no such index');
    return nodeAt(this, index).item;
  }
  findItem(item) {
    let index = 0;
    for (let node = this.head; node !== null; node = node.next, index++) if (node.item === item) return index;
    return -1;
  }
  deleteFront() {
    return unlink(this, 0);
  }
  deleteRear() {
    return unlink(this, this.size - 1);
  }
  deleteItem(index) {
    return unlink(this, index);
  }
}

export function nodeAt(list, index) {
  let node = list.head;
  for (let i = 0; i < index; i++) node = node.next;
  return node;
}

function unlink(list, index) {
  if (index < 0 || index >= list.size) return false;
  const before = index === 0 ? null : nodeAt(list, index - 1);
  if (before === null) list.head = list.head.next;
  else before.next = before.next.next;
  if (index === --list.size) list.tail = before;
  return true;
}

/** Its adds return values, which the checker must not mind. */
export function arrayList(items = []) {
  const getItem = (index) => {
    if (index < 0 || index >= items.length) throw new Error('no such index');
    return items[index];
  };
  const deleteItem = (index) => index >= 0 && items.splice(index, 1).length > 0;
  return {
    isEmpty: () => items.length === 0,
    getSize: () => items.length,
    addToFront: (item) => items.unshift(item),
    addToRear: (item) => items.push(item),
    addItem: (index, item) => items.splice(Math.max(index, 0), 0, item),
    getFront: () => getItem(0),
    getRear: () => getItem(items.length - 1),
    getItem,
    findItem: (item) => items.indexOf(item),
    deleteFront: () => deleteItem(0),
    deleteRear: () => deleteItem(items.length - 1),
    deleteItem,
  };
}

/** Like the course's C++ stack, it has no getSize. */
export function arrayStack(items = []) {
  const { isEmpty, addToRear, deleteRear, getRear } = arrayList(items);
  return { isEmpty, push: addToRear, pop: deleteRear, peek: getRear };
}
