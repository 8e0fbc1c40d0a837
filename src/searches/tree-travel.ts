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

  /** Whether Nemo is on the target, or on the cell that it was found from. */
  isNear(target: Cell): boolean {
    return target === this.nemo.cell || this.tree.parentOf(target) === this.nemo.cell;
  }

  /** One move. */
  retreatTowards(target: Cell): State {
    if (this.ahead.isEmpty()) this.plan(this.nemo.cell, this.tree.parentOf(target));
    this.nemo.retreatTo(this.ahead.peek());
    this.ahead.dequeue();
    return 'BACKTRACK';
  }

  /** Whichever of the two is deeper climbs, until they meet. O(moves between them). */
  private plan(from: Cell, to: Cell): void {
    const { tree, ahead } = this;
    const descent = new Stack<Cell>();
    let [up, down] = [from, to];
    while (up !== down) {
      if (tree.depthOf(up) > tree.depthOf(down)) {
        up = tree.parentOf(up);
        ahead.enqueue(up);
      } else {
        descent.push(down);
        down = tree.parentOf(down);
      }
    }
    for (const cell of descent) ahead.enqueue(cell);
  }
}
