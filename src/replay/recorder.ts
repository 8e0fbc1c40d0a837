import { IntSet } from '../collections/int-set.ts';
import { ParentTree } from '../collections/parent-tree.ts';
import { PriorityQueue } from '../collections/priority-queue.ts';
import { Queue } from '../collections/queue.ts';
import { Stack } from '../collections/stack.ts';
import type { Cell, Maze } from '../maze/maze.ts';
import type { EventLog } from './event-log.ts';
import type { State } from './state.ts';

export class Fish {
  constructor(public cell: Cell) {}

  /** Onto the cell that is being visited. */
  swimTo(cell: Cell): void {
    this.cell = cell;
  }

  /** Through a cell that was visited before. */
  retreatTo(cell: Cell): void {
    this.cell = cell;
  }

  /** Through a cell on the line between two cells of its tree. The waypoint is the one of them that is the parent. */
  passThrough(cell: Cell, _waypoint: Cell): void {
    this.retreatTo(cell);
  }

  /** For a search that has no frontier to pop: this is the cell that it visits. */
  choose(_cell: Cell): void {}
}

/** Gives a search its structures. These are the plain ones, which log nothing. See also LogRecorder. */
export class Recorder {
  /** For a search that writes its events itself. */
  readonly log: EventLog | undefined;

  constructor(protected readonly maze: Maze) {}

  fish(start: Cell): Fish {
    return new Fish(start);
  }

  stack(_name: string): Stack<Cell> {
    return new Stack();
  }

  queue(_name: string): Queue<Cell> {
    return new Queue();
  }

  heap(_name: string, tieBreakOf?: (cell: Cell) => number): PriorityQueue {
    return new PriorityQueue(this.maze.cellCount, tieBreakOf);
  }

  set(_name: string): IntSet {
    return new IntSet(this.maze.cellCount);
  }

  tree(_name: string): ParentTree {
    return new ParentTree(this.maze.cellCount);
  }

  /** Logs a number that the search's explanations need. */
  note(_subject: number, _value: number): void {}

  endTick(_state: State): void {}
}
