import type { ParentTree } from '../collections/parent-tree.ts';
import { Queue } from '../collections/queue.ts';
import { Stack } from '../collections/stack.ts';
import type { Cell } from '../maze/maze.ts';
import type { Fish } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';

/** Travel when the target can be on any branch: up the parents to the ancestor that it shares with Nemo, then down. */
export class TreeTravel {
  private readonly nemo: Fish;
  private readonly tree: ParentTree;
  /** The cells between Nemo and the target. */
  private readonly ahead = new Queue<Cell>();

  constructor(nemo: Fish, tree: ParentTree) {
    this.nemo = nemo;
    this.tree = tree;
  }

  /**
   * Whether the fish is on the cell that the target was found from. A root has no parent, so it always counts as near.
   */
  isNear(target: Cell): boolean {
    return this.tree.parentOf(target) === this.nemo.cell || this.tree.depthOf(target) === 0;
  }

  /** One move. */
  retreatToward(target: Cell): State {
    if (this.ahead.isEmpty()) planWay(this.tree, this.nemo.cell, this.tree.parentOf(target), this.ahead);
    this.nemo.retreatTo(this.ahead.peek());
    this.ahead.dequeue();
    return 'BACKTRACK';
  }
}

/**
 * Enqueues the cells after `from`, up to `to`. Whichever of the two is deeper climbs, until they meet or are on two
 * roots, with a leap between them. O(moves between them).
 */
export function planWay(tree: ParentTree, from: Cell, to: Cell, ahead: Queue<Cell>): void {
  const descent = new Stack<Cell>();
  let [up, down] = [from, to];
  while (up !== down) {
    if (tree.depthOf(up) > tree.depthOf(down)) {
      up = tree.parentOf(up);
      ahead.enqueue(up);
    } else {
      descent.push(down);
      if (tree.depthOf(down) === 0) break;
      down = tree.parentOf(down);
    }
  }
  for (const cell of descent) ahead.enqueue(cell);
}
