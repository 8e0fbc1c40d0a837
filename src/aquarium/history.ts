import { IntLog } from '../collections/int-log.ts';
import type { Direction } from '../grid/direction.ts';
import type { Cell } from '../maze/maze.ts';
import { STATES, type State } from './state.ts';

/**
 * One integer a tick: Nemo's cell, the state, and a bit for each direction in which he pushed.
 * A run always goes the same way, so ticks that are undone stay here.
 */
export class History {
  private readonly log = new IntLog();

  record(tick: number, cell: Cell, state: State, pushedDirections: number): void {
    if (tick === this.log.getSize()) this.log.push((cell << 6) | (STATES.indexOf(state) << 4) | pushedDirections);
  }

  cellAt(tick: number): Cell {
    return this.log.get(tick) >> 6;
  }

  stateAt(tick: number): State {
    return STATES[(this.log.get(tick) >> 4) & 3] as State;
  }

  /** Whether this tick popped a cell from brain. */
  isVisit(tick: number): boolean {
    const state = this.stateAt(tick);
    return tick > 0 && (state === 'LOOKING' || state === 'FREEDOM');
  }

  pushedAt(tick: number, direction: Direction): boolean {
    return (this.log.get(tick) & (1 << direction)) !== 0;
  }
}
