import type { Cell } from '../maze/maze.ts';

/** The cell that each cell was reached from. The start is the root, and the only cell at depth 0. */
export class SearchTree {
  /** A cell's parent and depth sit side by side, so that one fetch from memory brings both. */
  private readonly links: Int32Array;

  constructor(cells: number) {
    this.links = new Int32Array(2 * cells);
  }

  /** Not defined for the start. */
  parentOf(cell: Cell): Cell {
    return this.links[2 * cell] as Cell;
  }

  /** The moves from the start to this cell, along the tree. */
  depthOf(cell: Cell): number {
    return this.links[2 * cell + 1] as number;
  }

  link(cell: Cell, parent: Cell): void {
    this.links[2 * cell] = parent;
    this.links[2 * cell + 1] = this.depthOf(parent) + 1;
  }

  /** The cells from the start to this one. O(depth). */
  wayTo(cell: Cell): Int32Array {
    const way = new Int32Array(this.depthOf(cell) + 1);
    for (let i = way.length - 1, at = cell; i >= 0; i--, at = this.parentOf(at)) way[i] = at;
    return way;
  }
}
