import { type Cell, nameCell } from '../maze/maze.ts';
import { FISH_NAMES, NEMO } from '../replay/events.ts';
import type { Player } from '../replay/player.ts';
import { fishThatMoved } from '../replay/readings.ts';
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
    const { player, maze } = aquarium;
    if (this.cells.size > 0) {
      const fish = player.fish.length > 1 ? fishThatMoved(player) : NEMO;
      const cell = player.fish[fish] as Cell;
      if (this.cells.has(cell)) return `${FISH_NAMES[fish]} has reached ${nameCell(maze, cell)}.`;
    }
    if (this.onStateChange && hasChangedState(player)) return `The state is now ${player.state}.`;
    return this.onBite && aquarium.isBitten ? 'A shark has bitten Nemo.' : undefined;
  }
}

/** A change of state is the last event of its tick. */
function hasChangedState({ log, tickEnd }: Player): boolean {
  return log.operationAt(tickEnd - 1).kind === 'state';
}
