import { Queue as PlainQueue } from '../../../collections/queue.ts';

export { Heap } from '../../../collections/heap.ts';
export { Stack } from '../../../collections/stack.ts';

/** It answers to a stack's names too, so that one can take the other's place. */
export class Queue<T> extends PlainQueue<T> {
  push(item: T): void {
    this.enqueue(item);
  }

  pop(): void {
    this.dequeue();
  }
}
