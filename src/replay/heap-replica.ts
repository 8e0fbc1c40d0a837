import { Heap } from '../collections/heap.ts';
import { IntLog } from '../collections/int-log.ts';
import { type Rank, ranksFirst } from '../collections/priority-queue.ts';
import type { Cell } from '../maze/maze.ts';
import type { StructureInfo } from './events.ts';
import type { HeapEntry, Replica } from './replicas.ts';

interface Waiting extends Rank {
  readonly cell: Cell;
  /** Which of its cell's pushes this was, from 1. */
  readonly nth: number;
}

/** A PriorityQueue, rebuilt from its logged calls. */
export class HeapReplica implements Replica {
  readonly info: StructureInfo;
  waiting = 0;
  private readonly priorityOfPush: (serial: number) => number;
  private readonly heap = new Heap<Waiting>(ranksFirst);
  private readonly timesPushed: Uint8Array;
  private readonly isPopped: Uint8Array;
  /** What it takes to put each removed entry back in its slot. */
  private readonly removed = new IntLog();
  private pushes = 0;

  constructor(info: StructureInfo, cells: number, priorityOfPush: (serial: number) => number) {
    this.info = info;
    this.priorityOfPush = priorityOfPush;
    this.timesPushed = new Uint8Array(cells);
    this.isPopped = new Uint8Array(cells);
  }

  getSize(): number {
    return this.heap.getSize();
  }

  /** No search pushes a cell again after it has popped it. */
  has(cell: Cell): boolean {
    return (this.timesPushed[cell] ?? 0) > 0 && this.isPopped[cell] === 0;
  }

  *cells(): Iterable<Cell> {
    for (const { cell, isStale } of this.entries()) if (!isStale) yield cell;
  }

  *entries(): Iterable<HeapEntry> {
    for (const each of this.heap.inOrder()) {
      yield { cell: each.cell, priority: each.priority, isStale: this.isStale(each) };
    }
  }

  push(cell: Cell): void {
    this.heap.push(this.entryFor(cell, this.countPush(cell, 1), this.pushes++));
  }

  pop(): void {
    this.waiting--;
    this.isPopped[this.heap.peek().cell] = 1;
    do {
      const { cell, nth, serial } = this.heap.peek();
      for (const value of [this.heap.pop(), serial, nth, cell]) this.removed.push(value);
    } while (!this.heap.isEmpty() && this.isStale(this.heap.peek()));
  }

  undoPush(): void {
    this.pushes--;
    this.countPush(this.heap.undoPush(({ serial }) => serial === this.pushes).cell, -1);
  }

  undoPop(): void {
    this.waiting++;
    const { removed } = this;
    do this.heap.undoPop(this.entryFor(removed.pop(), removed.pop(), removed.pop()), removed.pop());
    while (this.isStale(this.heap.peek()));
    this.isPopped[this.heap.peek().cell] = 0;
  }

  private countPush(cell: Cell, change: number): number {
    const before = this.timesPushed[cell] ?? 0;
    const times = before + change;
    if (before === 0 || times === 0) this.waiting += change;
    this.timesPushed[cell] = times;
    return times;
  }

  private entryFor(cell: Cell, nth: number, serial: number): Waiting {
    return { cell, nth, priority: this.priorityOfPush(serial), tieBreak: this.info.tieBreakOf?.(cell) ?? 0, serial };
  }

  private isStale({ cell, nth }: Waiting): boolean {
    return nth < (this.timesPushed[cell] ?? 0);
  }
}
