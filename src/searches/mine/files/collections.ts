import { Queue as PlainQueue } from '../../../collections/queue.ts';

export { Heap } from '../../../collections/heap.ts';
export { Stack } from '../../../collections/stack.ts';

/** It also has push and pop, so you can swap a Stack for a Queue without changing other code. */
export class Queue<T> extends PlainQueue<T> {
  push(item: T): void {
    this.enqueue(item);
  }

  pop(): void {
    this.dequeue();
  }
}
