import type { Point } from '../../../grid/point.ts';
import type { Cell, Maze } from '../../../maze/maze.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import { ORDERS } from '../../../searches/search.ts';
import { SearchRun } from '../../../searches/search-run.ts';
import { FIRST_MOVE, isInterrupted, type Trace } from './trace.ts';

/** The searches that the courses teach. */
export const COURSE_SEARCHES = [
  { name: 'Stack, swimming back', algorithm: 'dfs', teleport: false },
  { name: 'Stack, teleporting', algorithm: 'dfs', teleport: true },
  { name: 'Queue, teleporting', algorithm: 'bfs', teleport: true },
] as const;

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

/** Whether the trace is all of that search, or all that an interrupted run got to make of it. */
export function isTraceOf(maze: Maze, trace: Trace, settings: SearchSettings): boolean {
  const { moves, isWhole } = compare(maze, trace.moves, rightMoves(maze, settings));
  return isWhole || (moves === trace.moves.length && isInterrupted(trace));
}

/** Every order, those most like this one first. */
export function ordersLike(usual: string): string[] {
  const misplaced = (order: string): number => [...order].filter((letter, i) => letter !== usual[i]).length;
  return ORDERS.toSorted((a, b) => misplaced(a) - misplaced(b));
}

/** The orders for which the trace is right. A maze may not tell them apart. */
export function findOrders(maze: Maze, trace: Trace, settings: SearchSettings): string[] {
  return ordersLike(settings.order).filter((order) => isTraceOf(maze, trace, { ...settings, order }));
}
