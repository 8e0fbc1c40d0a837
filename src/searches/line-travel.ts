import type { ParentTree } from '../collections/parent-tree.ts';
import { Queue } from '../collections/queue.ts';
import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import { nextOnLine } from '../maze/moves.ts';
import type { Fish } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { planWay } from './tree-travel.ts';

/** Like TreeTravel, for a tree in which a whole line of cells lies between a parent and its child. */
export class LineTravel {
  private readonly maze: Maze;
  private readonly nemo: Fish;
  private readonly tree: ParentTree;
  /** The tree's cells on the way, the target last, and the one that Nemo passed last. */
  private ahead = new Queue<Cell>();
  private behind = NO_CELL;
  private target = NO_CELL;

  constructor(maze: Maze, nemo: Fish, tree: ParentTree) {
    this.maze = maze;
    this.nemo = nemo;
    this.tree = tree;
  }

  /** Whether the next move along the parents is onto the target. */
  isNear(target: Cell): boolean {
    if (target !== this.target) {
      [this.target, this.behind, this.ahead] = [target, this.nemo.cell, new Queue()];
      planWay(this.tree, this.behind, this.tree.parentOf(target), this.ahead);
      this.ahead.enqueue(target);
    }
    return this.ahead.getSize() === 1 && nextOnLine(this.maze, this.nemo.cell, target) === target;
  }

  /** One move toward the target that was last asked about. */
  swimOn(): State {
    const { nemo, behind } = this;
    const corner = this.ahead.peek();
    const cell = nextOnLine(this.maze, nemo.cell, corner);
    if (cell === corner) {
      this.ahead.dequeue();
      this.behind = corner;
      nemo.retreatTo(cell);
    } else nemo.passThrough(cell, this.tree.parentOf(corner) === behind ? behind : corner);
    return 'BACKTRACK';
  }
}
