import { type Cell, NO_CELL } from '../maze/maze.ts';
import type { Operation } from './events.ts';
import { Replica } from './replica.ts';

/** The cells that have been visited, and when. */
export class Visits extends Replica {
  private visits = 0;
  /** The tick of each cell's first visit, or 0. */
  private readonly ticks = new Int32Array(this.log.maze.cellCount);

  get count(): number {
    this.catchUp();
    return this.visits;
  }

  tickOf(cell: Cell): number {
    this.catchUp();
    return this.ticks[cell] ?? 0;
  }

  protected isChangedBy({ kind, subject }: Operation): boolean {
    const structure = this.log.structures[subject];
    return kind === 'visit' || (kind === 'pop' && structure?.role === 'frontier' && !structure.own);
  }

  protected play(_operation: Operation, cell: Cell): void {
    if (cell === NO_CELL) return;
    this.visits++;
    if (this.ticks[cell] === 0) this.ticks[cell] = this.tick;
  }

  protected undo(_operation: Operation, cell: Cell): void {
    if (cell === NO_CELL) return;
    this.visits--;
    if (this.ticks[cell] === this.tick) this.ticks[cell] = 0;
  }
}
