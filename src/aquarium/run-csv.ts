import type { Cell, Maze } from '../maze/maze.ts';
import { FISH_NAMES, NEMO } from '../replay/events.ts';
import { fishThatMoved, hasCosts, poppedFrom, pushedOn } from '../replay/readings.ts';
import type { SearchSettings } from '../searches/catalog.ts';
import { Playback } from '../searches/playback.ts';
import { csvRow } from '../text/csv.ts';

const HEADER = ['tick', 'x', 'y', 'state', 'brain_popped', 'brain_pushed', 'backtrack_pushed', 'backtrack_pops'];

/**
 * A whole run as CSV, one line at a time: the header, then a row for each tick from tick 1, about the fish that moved.
 */
export function* runCsv(maze: Maze, settings: SearchSettings): Generator<string> {
  const playback = new Playback(maze, settings);
  const { replayer } = playback;
  const { backtrack } = replayer;
  // In square brackets, because a spreadsheet takes (1,200) for a negative number.
  const namesOf = (cells: readonly Cell[]): string =>
    cells
      .map((cell) => maze.pointOf(cell))
      .map(({ x, y }) => `[${x},${y}]`)
      .join(' ');

  const hasTwoFish = replayer.fish.length > 1;
  const hasCostColumn = playback.guide.structures.discovered?.costs !== undefined && hasCosts(replayer);
  const frontiers = replayer.structures.filter(({ info }) => info.role === 'frontier');

  yield csvRow([...HEADER, ...(hasCostColumn ? ['cost_so_far'] : []), ...(hasTwoFish ? ['fish'] : [])]);
  for (let pops = 0; playback.step(); pops = replayer.pops) {
    const { tick, state } = replayer;
    const fish = hasTwoFish ? fishThatMoved(replayer) : NEMO;
    const cell = replayer.fish[fish] as Cell;
    const { x, y } = maze.pointOf(cell);
    const [visited, pushed] = [replayer.pops > pops ? [cell] : [], pushedOn(replayer, frontiers[fish])];
    const way = backtrack
      ? [namesOf(pushedOn(replayer, backtrack)), poppedFrom(replayer, backtrack).length]
      : [null, null];
    const cost = visited.length > 0 ? replayer.sets[fish]?.costOf(cell) : undefined;
    const extras = [
      ...(hasCostColumn ? [cost === undefined ? null : Number(cost.toFixed(4))] : []),
      ...(hasTwoFish ? [FISH_NAMES[fish] as string] : []),
    ];
    yield csvRow([tick, x, y, state, namesOf(visited), namesOf(pushed), ...way, ...extras]);
  }
}
