import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import { csvRow } from '../text/csv.ts';
import { RewindableExplorer } from './rewindable-explorer.ts';
import type { SearchSettings } from './settings.ts';
import { latestEvent } from './tick-event.ts';

const HEADER = ['tick', 'x', 'y', 'state', 'brain_popped', 'brain_pushed', 'backtrack_pushed', 'backtrack_pops'];

/** A whole run as CSV, one line at a time: the header, then a row for each tick from tick 1. */
export function* runCsv(maze: Maze, settings: SearchSettings): Generator<string> {
  const explorer = new RewindableExplorer(maze, settings);
  // In square brackets, because a spreadsheet takes (1,200) for a negative number.
  const nameOf = (cell: Cell): string => {
    const { x, y } = maze.pointOf(cell);
    return cell === NO_CELL ? '' : `[${x},${y}]`;
  };

  yield csvRow(HEADER);
  while (explorer.step()) {
    const { tick, to, state, popped, pushed, backtrackPops } = latestEvent(explorer);
    const { x, y } = maze.pointOf(to);
    const backtrack = explorer.backtrack ? [nameOf(popped), backtrackPops] : [null, null];
    yield csvRow([tick, x, y, state, nameOf(popped), pushed.map(nameOf).join(' '), ...backtrack]);
  }
}
