import type { Cell } from '../maze/maze.ts';
import type { Aquarium } from './aquarium.ts';
import { nameCell } from './narration/words.ts';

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
    const { explorer, tick } = aquarium;
    if (this.cells.size > 0 && this.cells.has(explorer.nemo))
      return `Nemo has reached ${nameCell(aquarium.maze, explorer.nemo)}.`;
    if (this.onStateChange && explorer.state !== explorer.history.stateAt(tick - 1))
      return `The state is now ${explorer.state}.`;
    return this.onBite && aquarium.isBitten ? 'A shark has bitten Nemo.' : undefined;
  }
}
