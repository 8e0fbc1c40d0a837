// What a structure held, rebuilt from its logged calls. Unlike the real one, a replica can take a call back.
import { IntLog } from '../collections/int-log.ts';
import { type Cell, NO_CELL } from '../maze/maze.ts';
import type { Operation, StructureInfo } from './events.ts';
import { type LogPosition, Replica } from './replica.ts';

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

/** A structure that is changed by pushes and pops. */
export abstract class StructureReplica extends Replica implements StructureView {
  readonly info: StructureInfo;

  constructor(
    replayer: LogPosition,
    private readonly id: number,
  ) {
    super(replayer);
    this.info = this.log.structures[id] as StructureInfo;
  }

  abstract getSize(): number;
  abstract cells(): Iterable<Cell>;
  protected abstract push(cell: Cell): void;
  protected abstract pop(): void;
  protected abstract undoPush(): void;
  protected abstract undoPop(): void;

  protected isChangedBy({ kind, subject }: Operation): boolean {
    return subject === this.id && (kind === 'push' || kind === 'pop');
  }

  protected play({ kind }: Operation, cell: Cell): void {
    if (kind === 'push') this.push(cell);
    else if (cell !== NO_CELL) this.pop();
  }

  protected undo({ kind }: Operation, cell: Cell): void {
    if (kind === 'push') this.undoPush();
    else if (cell !== NO_CELL) this.undoPop();
  }

  /** A heap's priority for this push, or a list's index for this call. */
  protected detailOf(nth: number): number {
    return this.log.detailOf(this.id, nth);
  }
}

export class StackReplica extends StructureReplica {
  private readonly items = new IntLog();
  private readonly popped = new IntLog();

  getSize(): number {
    this.catchUp();
    return this.items.getSize();
  }

  cells(): Iterable<Cell> {
    this.catchUp();
    return this.items.backTo(0);
  }

  cellsFromLast(): Iterable<Cell> {
    this.catchUp();
    return this.items.from(0);
  }

  protected push(cell: Cell): void {
    this.items.push(cell);
  }

  protected pop(): void {
    this.popped.push(this.items.pop());
  }

  protected undoPush(): void {
    this.items.pop();
  }

  protected undoPop(): void {
    this.items.push(this.popped.pop());
  }
}

export class QueueReplica extends StructureReplica {
  /** Those before `front` have left. */
  private readonly pushed = new IntLog();
  private front = 0;

  getSize(): number {
    this.catchUp();
    return this.pushed.getSize() - this.front;
  }

  cells(): Iterable<Cell> {
    this.catchUp();
    return this.pushed.from(this.front);
  }

  cellsFromLast(): Iterable<Cell> {
    this.catchUp();
    return this.pushed.backTo(this.front);
  }

  protected push(cell: Cell): void {
    this.pushed.push(cell);
  }

  protected pop(): void {
    this.front++;
  }

  protected undoPush(): void {
    this.pushed.pop();
  }

  protected undoPop(): void {
    this.front--;
  }
}

export class ListReplica extends StructureReplica {
  private readonly items: Cell[] = [];
  private readonly removed = new IntLog();
  private calls = 0;

  getSize(): number {
    this.catchUp();
    return this.items.length;
  }

  cells(): Iterable<Cell> {
    this.catchUp();
    return this.items;
  }

  cellsFromLast(): Iterable<Cell> {
    this.catchUp();
    return this.items.toReversed();
  }

  protected push(cell: Cell): void {
    this.items.splice(this.detailOf(this.calls++), 0, cell);
  }

  protected pop(): void {
    this.removed.push(this.removeAt(this.detailOf(this.calls++)));
  }

  protected undoPush(): void {
    this.removeAt(this.detailOf(--this.calls));
  }

  protected undoPop(): void {
    this.items.splice(this.detailOf(--this.calls), 0, this.removed.pop());
  }

  /** An index past the end means the rear, as it does when adding. */
  private removeAt(index: number): Cell {
    return this.items.splice(Math.min(index, this.items.length - 1), 1)[0] as Cell;
  }
}
