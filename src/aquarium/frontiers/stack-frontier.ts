import { Stack } from '../../collections/stack.ts';
import type { Cell } from '../../maze/maze.ts';
import { entriesOf, type Frontier, type FrontierEntry } from './frontier.ts';

/** Depth-first: the newest cell leaves first, so Nemo follows one branch to its end. */
export class StackFrontier implements Frontier {
  private readonly stack = new Stack<Cell>();

  isEmpty(): boolean {
    return this.stack.isEmpty();
  }

  getSize(): number {
    return this.stack.getSize();
  }

  peek(): Cell {
    return this.stack.peek();
  }

  pop(): void {
    this.stack.pop();
  }

  push(cell: Cell): void {
    this.stack.push(cell);
  }

  undoPush(): void {
    this.stack.pop();
  }

  undoPop(cell: Cell): void {
    this.stack.push(cell);
  }

  entries(): Iterable<FrontierEntry> {
    return entriesOf(this.stack);
  }

  entriesFromLast(): Iterable<FrontierEntry> {
    return entriesOf(this.stack.list.fromRear());
  }
}
