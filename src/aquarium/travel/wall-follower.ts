import { IntLog } from '../../collections/int-log.ts';
import { type Direction, turnLeft, turnRight } from '../../grid/direction.ts';
import { type Cell, type Maze, NO_CELL } from '../../maze/maze.ts';
import type { Discovered } from '../discovered.ts';
import type { Frontier, FrontierEntry } from '../frontiers/frontier.ts';
import type { SearchTree } from '../search-tree.ts';
import type { Travel } from './travel.ts';

/** In open water, a fish that always turned right would circle. So first he swims straight until he meets a wall. */
const ADRIFT = 0;
const FOLLOWING = 1;
const BEEN_ROUND = 2;

/**
 * Keeps the right fin on the wall. It stores no cells, but it stands in for a frontier: the target is the next
 * cell along the wall. It is also its own way of travelling: a move onto a cell he has seen before is a retreat.
 */
export class WallFollower implements Frontier, Travel {
  /** The way that he will leave his cell. */
  heading: Direction;
  /** NO_CELL until tick 1 puts him on the start. */
  private here: Cell = NO_CELL;
  private stage = ADRIFT;
  /** Where he met the wall, and how he left. No two moves lead to the same next move, so this one repeats first. */
  private firstMove = { cell: NO_CELL, heading: 0 };
  private readonly maze: Maze;
  private readonly order: readonly Direction[];
  private readonly discovered: Discovered;
  private readonly tree: SearchTree;
  private readonly undoLog: IntLog | undefined;
  /** The cell that the latest move came from. */
  private behind: Cell = NO_CELL;

  constructor(maze: Maze, order: readonly Direction[], discovered: Discovered, tree: SearchTree, recorded: boolean) {
    this.maze = maze;
    this.order = order;
    this.heading = order[0] as Direction;
    this.discovered = discovered;
    this.tree = tree;
    this.undoLog = recorded ? new IntLog() : undefined;
  }

  get isAdrift(): boolean {
    return this.stage === ADRIFT;
  }

  isEmpty(): boolean {
    return this.stage === BEEN_ROUND;
  }

  getSize(): number {
    return 0;
  }

  peek(): Cell {
    return this.here === NO_CELL ? this.maze.start : this.maze.neighbour(this.here, this.heading);
  }

  pop(): void {
    this.save();
    this.advance();
  }

  /** Only the start is ever pushed, and `peek` knows where that is. */
  push(): void {}

  undoPush(): void {}

  undoPop(): void {
    this.restore();
  }

  entries(): Iterable<FrontierEntry> {
    return [];
  }

  isNear(): boolean {
    return this.here === NO_CELL || !this.discovered.has(this.peek());
  }

  retreat(): Cell {
    this.pop();
    return this.here;
  }

  skipRetreats(nemo: Cell): Cell {
    this.save();
    while (!this.isEmpty() && !this.isNear()) this.advance();
    return this.here === NO_CELL ? nemo : this.here;
  }

  arrive(cell: Cell): void {
    if (cell === this.maze.start) return;
    this.discovered.add(cell);
    this.tree.link(cell, this.behind);
  }

  undoRetreats(): void {
    this.restore();
  }

  undoArrive(cell: Cell): void {
    if (cell !== this.maze.start) this.discovered.undoAdd();
  }

  /** Moves onto the target, and turns to face the next one. */
  private advance(): void {
    this.behind = this.here;
    this.here = this.peek();
    if (this.stage === ADRIFT) {
      const wall = this.order.find((direction) => this.isBlocked(direction));
      if (wall === undefined) return;
      this.stage = this.faceFirstOpening(wall) ? FOLLOWING : BEEN_ROUND;
      this.firstMove = { cell: this.here, heading: this.heading };
    } else {
      this.faceFirstOpening(turnRight(this.heading));
      if (this.here === this.firstMove.cell && this.heading === this.firstMove.heading) this.stage = BEEN_ROUND;
    }
  }

  /** Turns left from this direction until the way is open. False if he is walled in. */
  private faceFirstOpening(first: Direction): boolean {
    this.heading = first;
    for (let turns = 0; turns < 4; turns++) {
      if (!this.isBlocked(this.heading)) return true;
      this.heading = turnLeft(this.heading);
    }
    return false;
  }

  private isBlocked(direction: Direction): boolean {
    return this.maze.neighbour(this.here, direction) === NO_CELL;
  }

  private save(): void {
    this.undoLog?.push((this.here << 4) | (this.heading << 2) | this.stage);
  }

  private restore(): void {
    const saved = (this.undoLog as IntLog).pop();
    this.here = saved >> 4;
    this.heading = ((saved >> 2) & 3) as Direction;
    this.stage = saved & 3;
  }
}
