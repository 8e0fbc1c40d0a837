import type { Cell, Maze } from '../maze/maze.ts';
import { poppedFrom, pushedOn } from '../replay/readings.ts';
import type { SearchSettings } from '../searches/catalogue.ts';
import { Playback } from '../searches/playback.ts';
import { csvRow } from '../text/csv.ts';

const HEADER = ['tick', 'x', 'y', 'state', 'brain_popped', 'brain_pushed', 'backtrack_pushed', 'backtrack_pops'];

/** A whole run as CSV, one line at a time: the header, then a row for each tick from tick 1. */
export function* runCsv(maze: Maze, settings: SearchSettings): Generator<string> {
  const playback = new Playback(maze, settings);
  const { player } = playback;
  const { frontier, backtrack } = player;
  // In square brackets, because a spreadsheet takes (1,200) for a negative number.
  const namesOf = (cells: readonly Cell[]): string =>
    cells
      .map((cell) => maze.pointOf(cell))
      .map(({ x, y }) => `[${x},${y}]`)
      .join(' ');

  yield csvRow(HEADER);
  while (playback.step()) {
    const { tick, nemo, state } = player;
    const { x, y } = maze.pointOf(nemo);
    const visited = player.visitTickOf(nemo) === tick ? [nemo] : [];
    const way = backtrack ? [namesOf(pushedOn(player, backtrack)), poppedFrom(player, backtrack).length] : [null, null];
    yield csvRow([tick, x, y, state, namesOf(visited), namesOf(pushedOn(player, frontier)), ...way]);
  }
}
