import type { Cell } from '../maze/maze.ts';
import { exitDistance } from '../searches/exit-distance.ts';
import type { SearchGuide } from '../searches/guide.ts';
import type { Aquarium } from './aquarium.ts';

/** What is written on the cells: the order in which the waiting ones will leave, or the figures that decide it. */
export const CELL_NUMBERS = ['order', 'cost', 'distance', 'sum'] as const;
export type CellNumbers = (typeof CELL_NUMBERS)[number];

/** What one fish knows of a cell. Each is undefined if its search does not go by it. */
export interface CellFigures {
  readonly fish: number;
  readonly cost: number | undefined;
  readonly distance: number | undefined;
}

/** Those that mean something to this search. */
export function numbersFor({ structures, usesDistance = false }: SearchGuide): CellNumbers[] {
  const usesCost = structures.discovered?.costs !== undefined;
  const applies = { order: true, cost: usesCost, distance: usesDistance, sum: usesCost && usesDistance };
  return CELL_NUMBERS.filter((numbers) => applies[numbers]);
}

/** A function that gives a cell's present figures, for each fish that has discovered it. */
export function figuresOf({ maze, player, playback }: Aquarium): (cell: Cell) => CellFigures[] {
  const distanceOf = playback.guide.usesDistance ? exitDistance(maze, player.log.isDiagonal) : undefined;
  return (cell) =>
    player.sets.flatMap((set, fish) =>
      set.has(cell) ? [{ fish, cost: set.costOf(cell), distance: distanceOf?.(cell) }] : [],
    );
}
