import type { Cell } from '../maze/maze.ts';
import { exitDistance } from '../searches/exit-distance.ts';
import type { SearchGuide } from '../searches/guide.ts';
import type { Aquarium } from './aquarium.ts';

/** What is written on the cells: their place in the frontier, or the numbers that decide that place. */
export const CELL_NUMBERS = ['order', 'cost', 'distance', 'sum'] as const;
export type CellNumbers = (typeof CELL_NUMBERS)[number];

/** One fish's numbers for a cell. A number is undefined if the search does not use it. */
export interface CellScores {
  readonly fish: number;
  readonly cost: number | undefined;
  readonly distance: number | undefined;
}

/** The kinds of number that this search uses. */
export function numbersFor({ structures, usesDistance = false }: SearchGuide): CellNumbers[] {
  const usesCost = structures.discovered?.costs !== undefined;
  const applies = { order: true, cost: usesCost, distance: usesDistance, sum: usesCost && usesDistance };
  return CELL_NUMBERS.filter((numbers) => applies[numbers]);
}

/** A function that returns a cell's current numbers, for each fish that has discovered it. */
export function scoresOf({ maze, replayer, playback }: Aquarium): (cell: Cell) => CellScores[] {
  const distanceOf = playback.guide.usesDistance ? exitDistance(maze, replayer.log.isDiagonal) : undefined;
  return (cell) =>
    replayer.sets.flatMap((set, fish) =>
      set.has(cell) ? [{ fish, cost: set.costOf(cell), distance: distanceOf?.(cell) }] : [],
    );
}
