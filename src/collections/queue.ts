import { List } from './list.ts';

/** First in, first out. */
export class Queue<T> implements Iterable<T> {
  /** Items join at this list's rear and leave from its front. */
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
  enqueue(item: T): void {
    this.list.addToRear(item);
  }

  /** Removes the front, if there is one. As in C++, it returns nothing: `peek` first. O(1). */
  dequeue(): void {
    this.list.deleteFront();
  }

  /**
   * The front. O(1).
   * @throws RangeError if the queue is empty.
   */
  peek(): T {
    if (this.isEmpty()) throw new RangeError('peek(): the queue is empty');
    return this.list.getFront();
  }

  /** As in `Front a b c Rear`. O(n). */
  toString(): string {
    return this.list.toString();
  }

  /** Writes `toString()` to the console. O(n). */
  printQueue(): void {
    console.log(this.toString());
  }

  /** Front to rear, O(1) an item. */
  [Symbol.iterator](): Iterator<T> {
    return this.list[Symbol.iterator]();
  }
}
