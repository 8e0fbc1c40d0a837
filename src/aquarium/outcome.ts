import type { Maze } from '../maze/maze.ts';
import { formatNumber } from '../text/plain.ts';
import { Explorer, MAX_TICKS } from './explorer.ts';
import type { RunSettings } from './settings.ts';
import { countSharksAt, moveSharks, placeSharks } from './sharks.ts';

export const LIMIT_MESSAGE = `The run stopped at the limit of ${formatNumber(MAX_TICKS)} ticks. Teleporting needs far fewer.`;

export interface Outcome {
  /** As it stands after the last tick. */
  readonly explorer: Explorer;
  readonly bites: number;
}

/** A whole run that nobody watches, so it keeps no history. */
export function runToEnd(maze: Maze, settings: RunSettings): Outcome {
  const explorer = new Explorer(maze, settings);
  const sharks = placeSharks(maze, settings.sharks, settings.seed);
  let bites = 0;
  while (explorer.step()) {
    if (sharks.length === 0) continue;
    moveSharks(maze, sharks, settings.seed, explorer.tick);
    bites += countSharksAt(sharks, explorer.nemo);
  }
  return { explorer, bites };
}
