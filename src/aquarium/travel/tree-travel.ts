import { Stack } from '../../collections/stack.ts';
import { type Cell, NO_CELL } from '../../maze/maze.ts';
import type { SearchTree } from '../search-tree.ts';
import type { Travel } from './travel.ts';

/** Travel when the target can be on any branch: up the tree to the ancestor it shares with Nemo, then down to it. */
export class TreeTravel implements Travel {
  private readonly tree: SearchTree;
  /** The target that `fork` and `descent` were worked out for. */
  private plannedFor: Cell = NO_CELL;
  /** Where Nemo stops climbing: the common ancestor, and then each cell that he has come down to. */
  private fork: Cell = NO_CELL;
  /** The cells from below the fork down to the target, the next one on top. */
  private descent = new Stack<Cell>();

  constructor(tree: SearchTree) {
    this.tree = tree;
  }

  isNear(nemo: Cell, target: Cell): boolean {
    return target === nemo || this.tree.parentOf(target) === nemo;
  }

  retreat(nemo: Cell, target: Cell): Cell {
    if (this.plannedFor !== target) this.plan(nemo, target);
    if (nemo !== this.fork) return this.tree.parentOf(nemo);
    this.fork = this.descent.peek();
    this.descent.pop();
    return this.fork;
  }

  /** The parents already hold the way to every cell, so there is nothing to catch up on. */
  skipRetreats(nemo: Cell): Cell {
    return nemo;
  }

  arrive(): void {
    this.plannedFor = NO_CELL;
  }

  undoRetreats(): void {
    this.plannedFor = NO_CELL;
  }

  undoArrive(): void {
    this.plannedFor = NO_CELL;
  }

  /** Whichever of the two is deeper climbs, until they meet. O(moves between them). */
  private plan(nemo: Cell, target: Cell): void {
    const { tree } = this;
    this.descent = new Stack<Cell>();
    let [aboveNemo, aboveTarget] = [nemo, target];
    while (aboveNemo !== aboveTarget) {
      if (tree.depthOf(aboveNemo) > tree.depthOf(aboveTarget)) aboveNemo = tree.parentOf(aboveNemo);
      else {
        this.descent.push(aboveTarget);
        aboveTarget = tree.parentOf(aboveTarget);
      }
    }
    this.fork = aboveNemo;
    this.plannedFor = target;
  }
}
