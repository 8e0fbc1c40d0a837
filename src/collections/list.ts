interface ListNode<T> {
  readonly item: T;
  /** The node nearer the front, or null at the head. */
  previous: ListNode<T> | null;
  /** The node nearer the rear, or null at the tail. */
  next: ListNode<T> | null;
}

/** A doubly linked list. The links run both ways so that deleting at the rear is O(1). */
export class List<T> implements Iterable<T> {
  /** The first node, or null when the list is empty. */
  private head: ListNode<T> | null = null;
  /** The last node, or null when the list is empty. */
  private tail: ListNode<T> | null = null;
  /** The number of nodes. */
  private size = 0;
  /** How `findItem` compares two items. */
  private readonly equals: (a: T, b: T) => boolean;

  /** Items are compared with `===`, unless `equals` says how. */
  constructor(equals: (a: T, b: T) => boolean = (a, b) => a === b) {
    this.equals = equals;
  }

  /** O(1). */
  isEmpty(): boolean {
    return this.size === 0;
  }

  /** O(1). */
  getSize(): number {
    return this.size;
  }

  /** O(1). */
  addToFront(item: T): void {
    this.link(item, null, this.head);
  }

  /** O(1). */
  addToRear(item: T): void {
    this.link(item, this.tail, null);
  }

  /**
   * Puts the item at this index; at or past either end, it goes to that end. O(n).
   * @throws RangeError if the index is not an integer.
   */
  addItem(index: number, item: T): void {
    requireInteger('addItem', index);
    if (index <= 0) this.addToFront(item);
    else if (index >= this.size) this.addToRear(item);
    else {
      const displaced = this.nodeAt(index);
      this.link(item, displaced.previous, displaced);
    }
  }

  /**
   * O(1).
   * @throws RangeError if the list is empty.
   */
  getFront(): T {
    if (this.head === null) throw new RangeError('getFront(): the list is empty');
    return this.head.item;
  }

  /**
   * O(1).
   * @throws RangeError if the list is empty.
   */
  getRear(): T {
    if (this.tail === null) throw new RangeError('getRear(): the list is empty');
    return this.tail.item;
  }

  /**
   * O(n), so iterate with `for…of` instead of calling this in a loop.
   * @throws RangeError if there is no such index.
   */
  getItem(index: number): T {
    requireInteger('getItem', index);
    if (index < 0 || index >= this.size) {
      const reason = this.isEmpty() ? 'the list is empty' : `the index must be from 0 to ${this.size - 1}`;
      throw new RangeError(`getItem(${index}): ${reason}`);
    }
    return this.nodeAt(index).item;
  }

  /** The index of the first equal item, or -1. O(n). */
  findItem(item: T): number {
    let index = 0;
    for (let node = this.head; node !== null; node = node.next) {
      if (this.equals(node.item, item)) return index;
      index++;
    }
    return -1;
  }

  /** False if the list was empty. O(1). */
  deleteFront(): boolean {
    if (this.head === null) return false;
    this.unlink(this.head);
    return true;
  }

  /** False if the list was empty. O(1). */
  deleteRear(): boolean {
    if (this.tail === null) return false;
    this.unlink(this.tail);
    return true;
  }

  /**
   * False if the index is out of bounds. O(n).
   * @throws RangeError if the index is not an integer.
   */
  deleteItem(index: number): boolean {
    requireInteger('deleteItem', index);
    if (index < 0 || index >= this.size) return false;
    this.unlink(this.nodeAt(index));
    return true;
  }

  /** O(1): the garbage collector frees the nodes, where a C++ destructor must delete each one. */
  clear(): void {
    this.head = null;
    this.tail = null;
    this.size = 0;
  }

  /** As in `Front Cash Shell Ruby Rear`. O(n). */
  toString(): string {
    return ['Front', ...Array.from(this, String), 'Rear'].join(' ');
  }

  /** Writes `toString()` to the console. O(n). */
  printItems(): void {
    console.log(this.toString());
  }

  /**
   * Front to rear, O(1) an item. The loop may delete items, even the one that it is on.
   * @throws RangeError if it deletes that one and both of its neighbors, and so loses its place.
   */
  *[Symbol.iterator](): Iterator<T> {
    let node = this.head;
    while (node !== null && !this.isEmpty()) {
      const { previous, next } = node;
      yield node.item;
      node = this.holds(node) ? node.next : this.afterGap(previous, next);
    }
  }

  /** Every add ends here, so this is the one place that must get head, tail and size right. */
  private link(item: T, previous: ListNode<T> | null, next: ListNode<T> | null): void {
    const node: ListNode<T> = { item, previous, next };
    if (previous === null) this.head = node;
    else previous.next = node;
    if (next === null) this.tail = node;
    else next.previous = node;
    this.size++;
  }

  /** Every delete ends here. With no neighbor on a side, the list's own end takes its place. */
  private unlink(node: ListNode<T>): void {
    const { previous, next } = node;
    if (previous === null) this.head = next;
    else previous.next = next;
    if (next === null) this.tail = previous;
    else next.previous = previous;
    this.size--;
    // A removed node that still pointed into the list would keep later ones from the garbage collector.
    node.previous = null;
    node.next = null;
  }

  /** A deleted node has no links. */
  private holds(node: ListNode<T>): boolean {
    return node.previous !== null || node === this.head;
  }

  /** Where a loop goes on when its node, which lay between these two, has been deleted. */
  private afterGap(previous: ListNode<T> | null, next: ListNode<T> | null): ListNode<T> | null {
    if (next !== null && this.holds(next)) return next;
    if (previous === null || this.isEmpty()) return this.head;
    if (this.holds(previous)) return previous.next;
    throw new RangeError('for…of: the current item and its neighbors were deleted. Loop over a copy: [...list]');
  }

  /** Walks from the head. Callers have checked the index, so the walk never meets null. */
  private nodeAt(index: number): ListNode<T> {
    let node = this.head as ListNode<T>;
    for (let i = 0; i < index; i++) node = node.next as ListNode<T>;
    return node;
  }
}

function requireInteger(method: string, index: number): void {
  if (Number.isInteger(index)) return;
  // Without its quotes, "1" would seem to be an integer.
  const shown = typeof index === 'string' ? `"${index}"` : String(index);
  throw new RangeError(`${method}(${shown}): the index must be an integer`);
}
