// The real structures, each of which also tells the log what it was asked to do.
import { IntSet } from '../collections/int-set.ts';
import { ParentTree } from '../collections/parent-tree.ts';
import { PriorityQueue } from '../collections/priority-queue.ts';
import { Queue } from '../collections/queue.ts';
import { Stack } from '../collections/stack.ts';
import { type Cell, NO_CELL } from '../maze/maze.ts';
import type { EventLog } from './event-log.ts';
import type { CodePlace, EventKind } from './events.ts';
import { Fish } from './recorder.ts';

/** Writes the events of one operation. */
export class Pen {
  private readonly log: EventLog;
  private readonly subject: number;
  private readonly operation: number;

  constructor(log: EventLog, kind: EventKind, subject: number, place: CodePlace | undefined) {
    this.log = log;
    this.subject = subject;
    this.operation = log.operation(kind, subject, place);
  }

  write(value: number): void {
    this.log.write(this.operation, value);
  }

  writeDetail(detail: number): void {
    this.log.writeDetail(this.subject, detail);
  }
}

export class LoggedFish extends Fish {
  constructor(
    start: Cell,
    private readonly swims: Pen,
    private readonly retreats: Pen,
    private readonly choices: Pen,
    private readonly knots: Pen,
  ) {
    super(start);
  }

  override swimTo(cell: Cell): void {
    this.swims.write(cell);
    super.swimTo(cell);
  }

  override retreatTo(cell: Cell): void {
    this.retreats.write(cell);
    super.retreatTo(cell);
  }

  override passThrough(cell: Cell, knot: Cell): void {
    this.retreatTo(cell);
    this.knots.write(knot);
  }

  override choose(cell: Cell): void {
    this.choices.write(cell);
  }
}

export class LoggedStack extends Stack<Cell> {
  constructor(
    private readonly pushes: Pen,
    private readonly pops: Pen,
  ) {
    super();
  }

  override push(cell: Cell): void {
    this.pushes.write(cell);
    super.push(cell);
  }

  override pop(): void {
    this.pops.write(this.isEmpty() ? NO_CELL : this.peek());
    super.pop();
  }
}

export class LoggedQueue extends Queue<Cell> {
  constructor(
    private readonly pushes: Pen,
    private readonly pops: Pen,
  ) {
    super();
  }

  override enqueue(cell: Cell): void {
    this.pushes.write(cell);
    super.enqueue(cell);
  }

  override dequeue(): void {
    this.pops.write(this.isEmpty() ? NO_CELL : this.peek());
    super.dequeue();
  }
}

export class LoggedHeap extends PriorityQueue {
  constructor(
    cells: number,
    tieBreakOf: ((cell: Cell) => number) | undefined,
    private readonly additions: Pen,
    private readonly pops: Pen,
  ) {
    super(cells, tieBreakOf);
  }

  override push(cell: Cell, priority: number): void {
    this.additions.write(cell);
    this.additions.writeDetail(priority);
    super.push(cell, priority);
  }

  override pop(): void {
    this.pops.write(this.peek());
    super.pop();
  }
}

export class LoggedSet extends IntSet {
  constructor(
    cells: number,
    private readonly discoveries: Pen,
  ) {
    super(cells);
  }

  override add(cell: Cell): void {
    this.discoveries.write(cell);
    super.add(cell);
  }
}

export class LoggedTree extends ParentTree {
  constructor(
    cells: number,
    private readonly nemo: Fish | undefined,
    private readonly discoveries: Pen,
    private readonly otherParents: Pen,
  ) {
    super(cells);
  }

  override add(cell: Cell, parent: Cell): void {
    this.discoveries.write(cell);
    if (parent !== this.nemo?.cell) this.otherParents.write(parent);
    super.add(cell, parent);
  }
}
