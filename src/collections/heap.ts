/** A binary heap: a tree laid out in an array, in which no item comes before its parent. */
export class Heap<T> {
  /** Slot 0 is the top, and the children of slot i are 2i + 1 and 2i + 2. */
  private readonly slots: T[] = [];
  /** Whether `a` must leave the heap before `b`. */
  private readonly comesFirst: (a: T, b: T) => boolean;

  constructor(comesFirst: (a: T, b: T) => boolean) {
    this.comesFirst = comesFirst;
  }

  /** O(1). */
  isEmpty(): boolean {
    return this.slots.length === 0;
  }

  /** O(1). */
  getSize(): number {
    return this.slots.length;
  }

  /**
   * The item that comes first. O(1).
   * @throws RangeError if the heap is empty.
   */
  peek(): T {
    if (this.isEmpty()) throw new RangeError('peek(): the heap is empty');
    return this.at(0);
  }

  /** The item starts in a new last slot and rises past every parent that it comes before. O(log n). */
  push(item: T): void {
    let slot = this.slots.length;
    while (slot > 0 && this.comesFirst(item, this.at(parentOf(slot)))) {
      this.slots[slot] = this.at(parentOf(slot));
      slot = parentOf(slot);
    }
    this.slots[slot] = item;
  }

  /**
   * Removes the top, if there is one. The last item takes its place and sinks. O(log n).
   * Returns the slot where that item came to rest, which `undoPop` needs.
   */
  pop(): number {
    const last = this.slots.pop() as T;
    const size = this.slots.length;
    if (size === 0) return 0;
    let slot = 0;
    for (let child = 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size && this.comesFirst(this.at(child + 1), this.at(child))) child++;
      if (!this.comesFirst(this.at(child), last)) break;
      this.slots[slot] = this.at(child);
      slot = child;
    }
    this.slots[slot] = last;
    return slot;
  }

  /** Takes back the latest push, leaving every slot as it was before, and returns its item. O(log n). */
  undoPush(wasPushed: (item: T) => boolean): T {
    // The pushed item is somewhere above the last slot, and each item under it moves back up one level.
    let slot = this.slots.length - 1;
    let carried = this.slots.pop() as T;
    while (!wasPushed(carried)) {
      slot = parentOf(slot);
      const displaced = this.at(slot);
      this.slots[slot] = carried;
      carried = displaced;
    }
    return carried;
  }

  /** Takes back the latest pop, given the item it removed and the slot it returned. O(log n). */
  undoPop(top: T, restingSlot: number): void {
    if (!this.isEmpty()) this.slots.push(this.at(restingSlot));
    for (let slot = restingSlot; slot > 0; slot = parentOf(slot)) this.slots[slot] = this.at(parentOf(slot));
    this.slots[0] = top;
  }

  /** The items in the order in which they would leave, without changing the heap. O(log k) for the k-th. */
  *inOrder(): Iterable<T> {
    const next = new Heap<number>((a, b) => this.comesFirst(this.at(a), this.at(b)));
    if (!this.isEmpty()) next.push(0);
    while (!next.isEmpty()) {
      const slot = next.peek();
      next.pop();
      yield this.at(slot);
      for (const child of [2 * slot + 1, 2 * slot + 2]) if (child < this.slots.length) next.push(child);
    }
  }

  private at(slot: number): T {
    return this.slots[slot] as T;
  }
}

function parentOf(slot: number): number {
  return (slot - 1) >> 1;
}
