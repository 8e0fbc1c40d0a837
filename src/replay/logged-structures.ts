// Subclasses of the real structures that also write each call to the log.
import { IntSet } from '../collections/int-set.ts';
import { ParentTree } from '../collections/parent-tree.ts';
import { PriorityQueue } from '../collections/priority-queue.ts';
import { Queue } from '../collections/queue.ts';
import { Stack } from '../collections/stack.ts';
import { type Cell, NO_CELL } from '../maze/maze.ts';
import type { EventLog } from './event-log.ts';
import type { CodeLocation, EventKind } from './events.ts';
import { Fish } from './recorder.ts';

/** Writes the events of one operation. */
export class EventWriter {
  private readonly log: EventLog;
  private readonly subject: number;
  private readonly operation: number;

  constructor(log: EventLog, kind: EventKind, subject: number, place: CodeLocation | undefined) {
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
    private readonly swims: EventWriter,
    private readonly retreats: EventWriter,
    private readonly choices: EventWriter,
    private readonly waypoints: EventWriter,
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

  override passThrough(cell: Cell, waypoint: Cell): void {
    this.retreatTo(cell);
    this.waypoints.write(waypoint);
  }

  override choose(cell: Cell): void {
    this.choices.write(cell);
  }
}

export class LoggedStack extends Stack<Cell> {
  constructor(
    private readonly pushes: EventWriter,
    private readonly pops: EventWriter,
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
    private readonly pushes: EventWriter,
    private readonly pops: EventWriter,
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
    private readonly additions: EventWriter,
    private readonly pops: EventWriter,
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
    private readonly discoveries: EventWriter,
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
    private readonly discoveries: EventWriter,
    private readonly otherParents: EventWriter,
  ) {
    super(cells);
  }

  override add(cell: Cell, parent: Cell): void {
    this.discoveries.write(cell);
    if (parent !== this.nemo?.cell) this.otherParents.write(parent);
    super.add(cell, parent);
  }
}
