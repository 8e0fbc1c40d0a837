import type { Cell } from '../maze/maze.ts';

/** The cell that each cell was reached from. The start is the root, and its own parent. */
export class SearchTree {
  /** What to add to a cell to get its parent. A row is short enough for two bytes, and less memory is faster. */
  private readonly toParent: Int16Array;
  /** Kept only by searches that ask for depths as they go. */
  private readonly depths: Int32Array | undefined;

  constructor(cells: number, keepsDepths: boolean) {
    this.toParent = new Int16Array(cells);
    this.depths = keepsDepths ? new Int32Array(cells) : undefined;
  }

  /** O(1). */
  parentOf(cell: Cell): Cell {
    return cell + (this.toParent[cell] as number);
  }

  /** The moves from the start to this cell, along the tree. O(1) if depths are kept, else O(depth). */
  depthOf(cell: Cell): number {
    if (this.depths) return this.depths[cell] as number;
    let depth = 0;
    for (let at = cell; at !== this.parentOf(at); at = this.parentOf(at)) depth++;
    return depth;
  }

  /** O(1). */
  link(cell: Cell, parent: Cell): void {
    this.toParent[cell] = parent - cell;
    if (this.depths) this.depths[cell] = (this.depths[parent] as number) + 1;
  }

  /** The cells from the start to this one. O(depth). */
  wayTo(cell: Cell): Int32Array {
    const way = new Int32Array(this.depthOf(cell) + 1);
    for (let i = way.length - 1, at = cell; i >= 0; i--, at = this.parentOf(at)) way[i] = at;
    return way;
  }
}
