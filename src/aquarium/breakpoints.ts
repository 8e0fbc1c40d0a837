import { type Cell, nameCell } from '../maze/maze.ts';
import { FISH_NAMES, NEMO } from '../replay/events.ts';
import { fishThatMoved } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import type { Aquarium } from './aquarium.ts';

/** Where play and Finish should pause. */
export class Breakpoints {
  readonly cells = new Set<Cell>();
  onStateChange = false;
  onBite = false;

  toggle(cell: Cell): void {
    if (!this.cells.delete(cell)) this.cells.add(cell);
  }

  /** Why the run should pause after its latest tick, if it should. */
  reasonToPause(aquarium: Aquarium): string | undefined {
    const { replayer, maze } = aquarium;
    if (this.cells.size > 0) {
      const fish = replayer.fish.length > 1 ? fishThatMoved(replayer) : NEMO;
      const cell = replayer.fish[fish] as Cell;
      if (this.cells.has(cell)) return `${FISH_NAMES[fish]} has reached ${nameCell(maze, cell)}.`;
    }
    if (this.onStateChange && hasChangedState(replayer)) return `The state is now ${replayer.state}.`;
    return this.onBite && aquarium.isBitten ? 'A shark has bitten Nemo.' : undefined;
  }
}

/** A change of state is the last event of its tick. */
function hasChangedState({ log, tickEnd }: Replayer): boolean {
  return log.operationAt(tickEnd - 1).kind === 'state';
}
