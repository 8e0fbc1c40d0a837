import { Heap } from '../collections/heap.ts';
import { IntLog } from '../collections/int-log.ts';
import { type Rank, ranksFirst } from '../collections/priority-queue.ts';
import type { Cell } from '../maze/maze.ts';
import { type HeapEntry, StructureReplica } from './replicas.ts';

interface Waiting extends Rank {
  readonly cell: Cell;
  /** Which of its cell's pushes this was, from 1. */
  readonly nth: number;
}

/** A PriorityQueue, rebuilt from its logged calls. */
export class HeapReplica extends StructureReplica {
  private waitingCells = 0;
  private readonly heap = new Heap<Waiting>(ranksFirst);
  private readonly timesPushed = new Uint8Array(this.log.maze.cellCount);
  private readonly isPopped = new Uint8Array(this.log.maze.cellCount);
  /** What it takes to put each removed entry back in its slot. */
  private readonly removed = new IntLog();
  private pushes = 0;

  get waiting(): number {
    this.catchUp();
    return this.waitingCells;
  }

  getSize(): number {
    this.catchUp();
    return this.heap.getSize();
  }

  /** No search pushes a cell again after it has popped it. */
  has(cell: Cell): boolean {
    this.catchUp();
    return (this.timesPushed[cell] ?? 0) > 0 && this.isPopped[cell] === 0;
  }

  *cells(): Iterable<Cell> {
    for (const { cell, isStale } of this.entries()) if (!isStale) yield cell;
  }

  *entries(): Iterable<HeapEntry> {
    this.catchUp();
    for (const each of this.heap.inOrder()) {
      yield { cell: each.cell, priority: each.priority, isStale: this.isStale(each) };
    }
  }

  protected push(cell: Cell): void {
    this.heap.push(this.entryFor(cell, this.countPush(cell, 1), this.pushes++));
  }

  protected pop(): void {
    this.waitingCells--;
    this.isPopped[this.heap.peek().cell] = 1;
    do {
      const { cell, nth, serial } = this.heap.peek();
      for (const value of [this.heap.pop(), serial, nth, cell]) this.removed.push(value);
    } while (!this.heap.isEmpty() && this.isStale(this.heap.peek()));
  }

  protected undoPush(): void {
    this.pushes--;
    this.countPush(this.heap.undoPush(({ serial }) => serial === this.pushes).cell, -1);
  }

  protected undoPop(): void {
    this.waitingCells++;
    const { removed } = this;
    do this.heap.undoPop(this.entryFor(removed.pop(), removed.pop(), removed.pop()), removed.pop());
    while (this.isStale(this.heap.peek()));
    this.isPopped[this.heap.peek().cell] = 0;
  }

  private countPush(cell: Cell, change: number): number {
    const before = this.timesPushed[cell] ?? 0;
    const times = before + change;
    if (before === 0 || times === 0) this.waitingCells += change;
    this.timesPushed[cell] = times;
    return times;
  }

  private entryFor(cell: Cell, nth: number, serial: number): Waiting {
    return { cell, nth, priority: this.detailOf(serial), tieBreak: this.info.tieBreakOf?.(cell) ?? 0, serial };
  }

  private isStale({ cell, nth }: Waiting): boolean {
    return nth < (this.timesPushed[cell] ?? 0);
  }
}
