import { List } from '../collections/list.ts';
import type { Cell } from '../maze/maze.ts';

/** The set of every cell ever pushed. */
export class Discovered {
  /** Oldest first. It stays empty in a run that nobody watches. */
  readonly order = new List<Cell>();
  /** 1 for each member, because asking the list with `findItem` would make the search O(n²). */
  private readonly index: Uint8Array;
  private readonly keepsOrder: boolean;

  constructor(cells: number, keepsOrder: boolean) {
    this.index = new Uint8Array(cells);
    this.keepsOrder = keepsOrder;
  }

  /** O(1). */
  has(cell: Cell): boolean {
    return this.index[cell] === 1;
  }

  /** O(1). */
  add(cell: Cell): void {
    this.index[cell] = 1;
    if (this.keepsOrder) this.order.addToRear(cell);
  }

  /** Takes back the latest `add`. O(1). */
  undoAdd(): void {
    this.index[this.order.getRear()] = 0;
    this.order.deleteRear();
  }
}
