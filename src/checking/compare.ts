import type { Point } from '../grid/point.ts';
import type { Cell, Maze } from '../maze/maze.ts';
import type { SearchSettings } from '../searches/catalogue.ts';
import { ORDERS } from '../searches/search.ts';
import { SearchRun } from '../searches/search-run.ts';
import { FIRST_MOVE } from './trace.ts';

export interface Agreement {
  /** How many moves, from the first, are the same in both. */
  readonly moves: number;
  /** Whether that is all of both. */
  readonly isWhole: boolean;
}

/** Nemo's cell on each tick from the first move. The STUCK tick only repeats the last cell, so it is left out. */
export function* rightMoves(maze: Maze, settings: SearchSettings): Generator<Cell> {
  const run = new SearchRun(maze, settings);
  while (run.step() && run.state !== 'STUCK') if (run.tick >= FIRST_MOVE) yield run.nemo;
}

/** Runs the search only as far as the first difference. */
export function compare(maze: Maze, student: readonly Point[], search: Iterable<Cell>): Agreement {
  let moves = 0;
  for (const cell of search) {
    const point = student[moves];
    if (point === undefined || maze.cellAt(point) !== cell) return { moves, isWhole: false };
    moves++;
  }
  return { moves, isWhole: moves === student.length };
}

export function isRightFor(maze: Maze, student: readonly Point[], settings: SearchSettings): boolean {
  return compare(maze, student, rightMoves(maze, settings)).isWhole;
}

/** The order for which these moves are right. A maze may not tell orders apart, so the one most like the settings' wins. */
export function findOrder(maze: Maze, student: readonly Point[], settings: SearchSettings): string | undefined {
  const misplaced = (order: string): number => [...order].filter((letter, i) => letter !== settings.order[i]).length;
  return ORDERS.toSorted((a, b) => misplaced(a) - misplaced(b)).find((order) =>
    isRightFor(maze, student, { ...settings, order }),
  );
}
