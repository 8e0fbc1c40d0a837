import { type Cell, NO_CELL } from '../maze/maze.ts';
import type { Operation } from './events.ts';
import { Replica } from './replica.ts';

/** The cells that have been visited, and when. */
export class Visits extends Replica {
  private visits = 0;
  /** The tick of each cell's first visit, or 0. */
  private readonly ticks = new Int32Array(this.log.maze.cellCount);
  /** For each structure, whether a pop from it is a visit. */
  private readonly isVisitedByPop = this.log.structures.map(({ role, own }) => role === 'frontier' && !own);

  get count(): number {
    this.catchUp();
    return this.visits;
  }

  tickOf(cell: Cell): number {
    this.catchUp();
    return this.ticks[cell] ?? 0;
  }

  protected play(operation: Operation, cell: Cell): void {
    if (!this.isVisit(operation, cell)) return;
    this.visits++;
    if (this.ticks[cell] === 0) this.ticks[cell] = this.tick;
  }

  protected undo(operation: Operation, cell: Cell): void {
    if (!this.isVisit(operation, cell)) return;
    this.visits--;
    if (this.ticks[cell] === this.tick) this.ticks[cell] = 0;
  }

  private isVisit({ kind, subject }: Operation, cell: Cell): boolean {
    return kind === 'visit' || (kind === 'pop' && cell !== NO_CELL && this.isVisitedByPop[subject] === true);
  }
}
