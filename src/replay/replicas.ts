// What a structure held, rebuilt from its logged calls. Unlike the real one, a replica can take a call back.
import { IntLog } from '../collections/int-log.ts';
import type { Cell } from '../maze/maze.ts';
import type { StructureInfo } from './events.ts';

export interface HeapEntry {
  readonly cell: Cell;
  readonly priority: number;
  /** The cell was pushed again later, so this entry will be dropped. */
  readonly isStale: boolean;
}

/** What views may see of a structure. */
export interface StructureView {
  readonly info: StructureInfo;
  getSize(): number;
  /** In the order in which they would leave. A list goes from its front, and a set from its newest. */
  cells(): Iterable<Cell>;
  /** From the other end, if there is one. */
  cellsFromLast?(): Iterable<Cell>;
  /** A heap's entries, in the same order. */
  entries?(): Iterable<HeapEntry>;
  /** A heap's size without its stale entries. */
  readonly waiting?: number;
  /** For a set or a heap, in O(1). A stale entry does not count. */
  has?(cell: Cell): boolean;
}

export interface Replica extends StructureView {
  push(cell: Cell): void;
  pop(): void;
  undoPush(): void;
  undoPop(): void;
}

export class StackReplica implements Replica {
  private readonly items = new IntLog();
  private readonly popped = new IntLog();

  constructor(readonly info: StructureInfo) {}

  getSize(): number {
    return this.items.getSize();
  }

  cells(): Iterable<Cell> {
    return this.items.backTo(0);
  }

  cellsFromLast(): Iterable<Cell> {
    return this.items.from(0);
  }

  push(cell: Cell): void {
    this.items.push(cell);
  }

  pop(): void {
    this.popped.push(this.items.pop());
  }

  undoPush(): void {
    this.items.pop();
  }

  undoPop(): void {
    this.items.push(this.popped.pop());
  }
}

export class QueueReplica implements Replica {
  /** Those before `front` have left. */
  private readonly pushed = new IntLog();
  private front = 0;

  constructor(readonly info: StructureInfo) {}

  getSize(): number {
    return this.pushed.getSize() - this.front;
  }

  cells(): Iterable<Cell> {
    return this.pushed.from(this.front);
  }

  cellsFromLast(): Iterable<Cell> {
    return this.pushed.backTo(this.front);
  }

  push(cell: Cell): void {
    this.pushed.push(cell);
  }

  pop(): void {
    this.front++;
  }

  undoPush(): void {
    this.pushed.pop();
  }

  undoPop(): void {
    this.front--;
  }
}

export class ListReplica implements Replica {
  private readonly items: Cell[] = [];
  private readonly removed = new IntLog();
  private calls = 0;

  constructor(
    readonly info: StructureInfo,
    private readonly indexOfCall: (nth: number) => number,
  ) {}

  getSize(): number {
    return this.items.length;
  }

  cells(): Iterable<Cell> {
    return this.items;
  }

  cellsFromLast(): Iterable<Cell> {
    return this.items.toReversed();
  }

  push(cell: Cell): void {
    this.items.splice(this.indexOfCall(this.calls++), 0, cell);
  }

  pop(): void {
    this.removed.push(this.removeAt(this.indexOfCall(this.calls++)));
  }

  undoPush(): void {
    this.removeAt(this.indexOfCall(--this.calls));
  }

  undoPop(): void {
    this.items.splice(this.indexOfCall(--this.calls), 0, this.removed.pop());
  }

  /** An index past the end means the rear, as it does when adding. */
  private removeAt(index: number): Cell {
    return this.items.splice(Math.min(index, this.items.length - 1), 1)[0] as Cell;
  }
}
