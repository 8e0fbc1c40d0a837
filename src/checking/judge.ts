import type { Point } from '../grid/point.ts';
import type { Maze } from '../maze/maze.ts';
import type { SearchSettings } from '../searches/catalogue.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { compare, rightMoves } from './compare.ts';
import { type Difference, differenceAt } from './difference.ts';
import { type Fault, type Finding, findFault } from './faults.ts';
import { judgeEnding, unclearEnding } from './final-state.ts';
import { findOtherMaze } from './other-maze.ts';
import { FIRST_MOVE, isInterrupted, movesBetween, type Trace } from './trace.ts';

/** What goes with every verdict that blames the program. */
export const LIST_ADVICE =
  'A faulty List looks like a faulty search, so test yours too: with My code in the page, or with "nemo test".';

export interface Verdict {
  /** Null if the trace is right. */
  readonly fault: Fault | null;
  /** What differs; or that nothing does, and what could not be checked. */
  readonly summary: string;
  /** The likely cause, and what to do. Only a fault has one. */
  readonly cause?: string;
  /** Other settings for which every cell of the trace is right. */
  readonly fits?: SearchSettings;
  readonly blame?: Finding['blame'];
  /** Whether the end of the trace was left unread. */
  readonly isPartial: boolean;
  /** Every fault but `other-maze` and `unclear-ending` has one. */
  readonly difference?: Difference;
  /** What was skipped in the file. */
  readonly notes: readonly Problem[];
  /** The student's Nemo at each of our ticks, from tick 0 to his last move. Empty for `other-maze`. */
  readonly path: readonly Point[];
}

/** Whether the search is one that the courses teach. */
export function isCheckable({ algorithm, teleport, diagonal }: SearchSettings): boolean {
  return algorithm === 'dfs' || (algorithm === 'bfs' && teleport && !diagonal);
}

/** @throws InputError unless `isCheckable`. */
export function requireCheckable(settings: SearchSettings): void {
  if (isCheckable(settings)) return;
  throw new InputError(
    'A trace can be checked against depth-first search, or breadth-first search that teleports and has no diagonals.',
  );
}

/**
 * Holds a student's trace against our own run.
 * @throws InputError as `requireCheckable` does.
 */
export function judgeTrace(read: Trace, maze: Maze, settings: SearchSettings, mazeName = 'this maze'): Verdict {
  requireCheckable(settings);
  const trace = bestReading(read, maze, settings);
  const shared = { notes: trace.notes, isPartial: trace.stop === 'unread' };
  const misfit = findOtherMaze(trace, maze, settings, mazeName);
  if (misfit) return { fault: 'other-maze', blame: 'maze', ...misfit, ...shared, path: [] };

  const start = maze.pointOf(maze.start);
  const path = [start, start].concat(trace.moves);
  const { moves, isWhole } = compare(maze, trace.moves, rightMoves(maze, settings));
  if (shared.isPartial && isInterrupted(trace) && moves === trace.moves.length) {
    return { ...unclearEnding(trace), ...shared, path };
  }
  if (isWhole) return { ...judgeEnding(trace, maze, settings), ...shared, path };
  const difference = differenceAt(moves + FIRST_MOVE, trace, maze, settings);
  return { ...findFault({ ...difference, maze, mazeName, settings, trace }), difference, ...shared, path };
}

/** Lines that are written unlike the ticks are debug prints, unless the trace fits better with them. */
function bestReading(trace: Trace, maze: Maze, settings: SearchSettings): Trace {
  const { moves, otherReadings = [] } = trace;
  if (otherReadings.length === 0) return trace;
  // Debug prints do not add up to an unbroken way.
  const before = (i: number): Point => moves[i - 1] ?? maze.pointOf(maze.start);
  if (trace.waits < 2 && moves.every((move, i) => movesBetween(before(i), move) === 1)) return trace;

  const merit = (reading: Trace): number => {
    const agreement = compare(maze, reading.moves, rightMoves(maze, settings));
    // Among lines with states, bare points are debug prints unless keeping them helps.
    const isFavoured = reading !== trace && reading.ending !== undefined && !agreement.isWhole;
    return agreement.moves + (agreement.isWhole ? 1 : 0) + (isFavoured ? 0.5 : 0);
  };
  const [best] = [trace, ...otherReadings]
    .map((reading) => ({ reading, merit: merit(reading) }))
    .sort((a, b) => b.merit - a.merit);
  return best?.reading ?? trace;
}
