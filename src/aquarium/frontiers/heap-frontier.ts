import { Heap } from '../../collections/heap.ts';
import { IntLog } from '../../collections/int-log.ts';
import type { Cell, Maze } from '../../maze/maze.ts';
import type { SearchTree } from '../search-tree.ts';
import { exitDistance } from './exit-distance.ts';
import type { Frontier, FrontierEntry } from './frontier.ts';

interface Entry {
  readonly cell: Cell;
  readonly priority: number;
  /** To the nearest exit, as if there were no walls. */
  readonly distance: number;
  /** How many pushes came before this one. */
  readonly serial: number;
}

function comesFirst(a: Entry, b: Entry): boolean {
  if (a.priority !== b.priority) return a.priority < b.priority;
  return a.distance !== b.distance ? a.distance < b.distance : a.serial < b.serial;
}

/** In the undo log, this stands where a pop has its slot, to say that a stale entry follows. */
const STALE = -1;

/** Greedy and A*: the most promising cell leaves first. */
export class HeapFrontier implements Frontier {
  private readonly heap = new Heap<Entry>(comesFirst);
  private readonly tree: SearchTree;
  private readonly distanceOf: (cell: Cell) => number;
  /** A* adds the moves so far to the distance. Greedy does not. */
  private readonly countsMoves: boolean;
  /** What is needed to put each popped entry back, if the run is recorded. */
  private readonly undoLog: IntLog | undefined;
  private pushes = 0;

  constructor(maze: Maze, tree: SearchTree, countsMoves: boolean, recorded: boolean) {
    this.tree = tree;
    this.distanceOf = exitDistance(maze);
    this.countsMoves = countsMoves;
    this.undoLog = recorded ? new IntLog() : undefined;
  }

  isEmpty(): boolean {
    return this.heap.isEmpty();
  }

  getSize(): number {
    return this.heap.getSize();
  }

  peek(): Cell {
    return this.heap.peek().cell;
  }

  /** Stale entries that come to the top go too, so the target is never stale. */
  pop(): void {
    this.removeTop();
    while (!this.heap.isEmpty() && this.isStale(this.heap.peek())) {
      const { cell, priority } = this.heap.peek();
      this.removeTop();
      for (const value of [priority, cell, STALE]) this.undoLog?.push(value);
    }
  }

  push(cell: Cell): void {
    this.heap.push(this.entryFor(cell, this.pushes++));
  }

  undoPush(): void {
    this.pushes--;
    this.heap.undoPush((entry) => entry.serial === this.pushes);
  }

  undoPop(cell: Cell): void {
    const log = this.undoLog as IntLog;
    let slot = log.pop();
    for (; slot === STALE; slot = log.pop()) {
      const [staleCell, priority, staleSlot, serial] = [log.pop(), log.pop(), log.pop(), log.pop()];
      this.heap.undoPop({ cell: staleCell, priority, distance: this.distanceOf(staleCell), serial }, staleSlot);
    }
    this.heap.undoPop(this.entryFor(cell, log.pop()), slot);
  }

  *entries(): Iterable<FrontierEntry> {
    for (const entry of this.heap.inOrder()) {
      yield { cell: entry.cell, priority: entry.priority, isStale: this.isStale(entry) };
    }
  }

  private entryFor(cell: Cell, serial: number): Entry {
    const distance = this.distanceOf(cell);
    return { cell, priority: this.countsMoves ? this.tree.depthOf(cell) + distance : distance, distance, serial };
  }

  private isStale({ cell, priority, distance }: Entry): boolean {
    return this.countsMoves && priority - distance > this.tree.depthOf(cell);
  }

  private removeTop(): void {
    const { serial } = this.heap.peek();
    const slot = this.heap.pop();
    this.undoLog?.push(serial);
    this.undoLog?.push(slot);
  }
}
