import type { Maze } from '../maze/maze.ts';
import { SearchRun } from '../searches/search-run.ts';
import type { RunSettings } from './settings.ts';
import { countSharksAt, moveSharks, placeSharks } from './sharks.ts';

export interface FinishedRun {
  /** As it stands after the last tick. */
  readonly run: SearchRun;
  readonly bites: number;
}

/** Runs a search to its end without keeping a log. */
export function runToEnd(maze: Maze, settings: RunSettings): FinishedRun {
  const run = new SearchRun(maze, settings);
  const sharks = placeSharks(maze, settings.sharks, settings.seed);
  let bites = 0;
  while (run.step()) {
    if (sharks.length === 0) continue;
    moveSharks(maze, sharks, settings.seed, run.tick);
    bites += countSharksAt(sharks, run.nemo);
  }
  return { run, bites };
}
