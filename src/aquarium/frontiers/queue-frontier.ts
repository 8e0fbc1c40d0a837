import { Queue } from '../../collections/queue.ts';
import type { Cell } from '../../maze/maze.ts';
import { entriesOf, type Frontier, type FrontierEntry } from './frontier.ts';

/** Breadth-first: the oldest cell leaves first, so nearer cells always come before farther ones. */
export class QueueFrontier implements Frontier {
  private readonly queue = new Queue<Cell>();

  isEmpty(): boolean {
    return this.queue.isEmpty();
  }

  getSize(): number {
    return this.queue.getSize();
  }

  peek(): Cell {
    return this.queue.peek();
  }

  pop(): void {
    this.queue.dequeue();
  }

  push(cell: Cell): void {
    this.queue.enqueue(cell);
  }

  undoPush(): void {
    this.queue.list.deleteRear();
  }

  undoPop(cell: Cell): void {
    this.queue.list.addToFront(cell);
  }

  entries(): Iterable<FrontierEntry> {
    return entriesOf(this.queue);
  }

  entriesFromLast(): Iterable<FrontierEntry> {
    return entriesOf(this.queue.list.fromRear());
  }
}
