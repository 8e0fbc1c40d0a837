// What the stage says about the cell that is pointed at.
import { type Cell, type Maze, nameCell, WATER_COST } from '../maze/maze.ts';
import { formatCost } from '../maze/moves.ts';
import { NEMO } from '../replay/events.ts';
import { frontiersWith, hasCosts } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import { formatNumber, joinWithAnd } from '../text/plain.ts';

/** As in `(3,4) kelp, cost 5 · waiting in brain`. The details are left out for a wall. */
export function captionOf(maze: Maze, cell: Cell, details: readonly string[]): string {
  const name = nameCell(maze, cell);
  if (!maze.isOpen(cell)) return `${name} wall`;
  const kelp = maze.costOf(cell) > WATER_COST ? [`kelp, cost ${maze.costOf(cell)}`] : [];
  return `${name} ${[...kelp, ...details].join(' · ')}`;
}

/** What the search has done with a cell. One that one fish has visited may still wait in the other's brain. */
export function statusOfCell(replayer: Replayer, cell: Cell): string {
  const tick = replayer.visitTickOf(cell);
  const frontiers = frontiersWith(replayer, cell).map(({ info }) => info.name);
  const facts = [
    ...(tick > 0 ? [`visited at tick ${formatNumber(tick)}`] : []),
    ...(frontiers.length > 0 ? [`waiting in ${joinWithAnd(frontiers)}`] : []),
  ];
  return facts.join(', ') || (replayer.frontier && !replayer.isDiscovered(cell) ? 'not discovered' : 'not visited');
}

/** As in `costs 12 from the start`, for each fish that knows. */
export function costsOfCell(replayer: Replayer, cell: Cell): string[] {
  return replayer.sets.flatMap((set, fish) => {
    const cost = hasCosts(replayer) ? set.costOf(cell) : undefined;
    return cost === undefined ? [] : `costs ${formatCost(cost)} ${fish === NEMO ? 'from the start' : 'to the exit'}`;
  });
}
