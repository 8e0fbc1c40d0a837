import { List } from './list.ts';

/** Last in, first out. */
export class Stack<T> implements Iterable<T> {
  /** The top of the stack is this list's front. */
  private readonly list = new List<T>();

  /** O(1). */
  isEmpty(): boolean {
    return this.list.isEmpty();
  }

  /** O(1). */
  getSize(): number {
    return this.list.getSize();
  }

  /** O(1). */
  push(item: T): void {
    this.list.addToFront(item);
  }

  /** Removes the top, if there is one. As in C++, it returns nothing: `peek` first. O(1). */
  pop(): void {
    this.list.deleteFront();
  }

  /**
   * The top. O(1).
   * @throws RangeError if the stack is empty.
   */
  peek(): T {
    if (this.isEmpty()) throw new RangeError('peek(): the stack is empty');
    return this.list.getFront();
  }

  /** As in `Top c b a Bottom`. O(n). */
  toString(): string {
    return ['Top', ...Array.from(this, String), 'Bottom'].join(' ');
  }

  /** Writes `toString()` to the console. O(n). */
  printStack(): void {
    console.log(this.toString());
  }

  /** Top to bottom, O(1) an item. */
  [Symbol.iterator](): Iterator<T> {
    return this.list[Symbol.iterator]();
  }
}
