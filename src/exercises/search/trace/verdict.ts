import type { Point } from '../../../grid/point.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import { countOf } from '../../../text/plain.ts';
import { InputError, type Problem } from '../../../text/problem.ts';
import { compare, rightMoves } from '../judge/compare.ts';
import type { Difference, Evidence } from '../judge/difference.ts';
import { describeJudgment, endStateOf, type Fault, type Judgment, judge } from '../judge/judge.ts';
import { hintOnNorth, nameOrder, nameOrders } from '../judge/orders.ts';
import { FIRST_MOVE, isInterrupted, movesBetween, type Trace } from '../judge/trace.ts';
import { causeOf } from './cause.ts';
import { ENDING_ADVICE, unclearEnding } from './ending.ts';
import { findOtherMaze, fitsAnotherMaze, otherCoordinates } from './other-maze.ts';
import { causeOfInterruption, causeOfStop, quoteTrailingText } from './stop-cause.ts';

/** What goes with every verdict that blames the program. */
export const LIST_ADVICE = 'A bug in your List can look like a bug in your search, so test your List too.';

const SWIMS_BACK =
  'Your search is correct, but Nemo swims back one cell per tick and this check expects him to teleport. Check it in smooth mode, or turn your backtracking off.';
const TELEPORTS =
  'Your search is correct, but Nemo teleports and this check expects him to swim back. Check it in teleport mode, or add the last part: while the top of m_brain is not next to Nemo, pop m_backTrack and move to its new top.';
const USES_A_QUEUE =
  "m_brain returns its oldest cell, as a queue does. A stack's push, peek and pop must all use the same end of the list. If your course uses a queue, check with the breadth-first search, teleporting.";

export interface Verdict {
  /** Null if the trace is right. */
  readonly fault: Fault | 'other-maze' | 'unclear-ending' | null;
  /** What differs; or that nothing does, and what could not be checked. */
  readonly summary: string;
  /** The likely cause, and what to do. Only a fault has one. */
  readonly cause?: string;
  /** Other settings for which every cell of the trace is right. */
  readonly fits?: SearchSettings;
  /** Set if the program is not to blame, but the choice of maze, or perhaps nothing at all. */
  readonly blame?: 'maze' | 'none';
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
    'A trace can be checked only against depth-first search, or against breadth-first search with teleporting and no diagonals.',
  );
}

/**
 * Holds a student's trace against our own run.
 * @throws InputError as `requireCheckable` does.
 */
export function judgeTrace(read: Trace, maze: Maze, settings: SearchSettings, mazeName = 'this maze'): Verdict {
  requireCheckable(settings);
  const trace = bestReading(read, maze, settings);
  const start = maze.pointOf(maze.start);
  const shared = { notes: trace.notes, isPartial: trace.stop === 'unread', path: [start, start].concat(trace.moves) };
  const misfit = findOtherMaze(trace, maze, settings, mazeName);
  if (misfit) return { fault: 'other-maze', blame: 'maze', ...misfit, ...shared, path: [] };

  const judgment = judge(trace, maze, settings);
  const { ending, stop, trailingText, form } = trace;
  const state = endStateOf(trace, maze);
  const isRightSoFar = judgment?.fault === 'final-state' ? !ending && stop !== 'limit' : !judgment;
  const isCutOff = shared.isPartial && isInterrupted(trace) && judgment?.fault === 'stops-early';
  if (isCutOff || (isRightSoFar && (trailingText || shared.isPartial))) {
    return { fault: 'unclear-ending', blame: 'none', ...unclearEnding(trace, !ending && state === 'STUCK'), ...shared };
  }
  if (judgment === undefined) {
    const why = form === 'console' ? 'the frames do not show it' : 'the trace does not name it';
    const last = ending
      ? `, and so is the last state, ${state}`
      : `. The last state, ${state}, was not checked, because ${why}`;
    return {
      fault: null,
      summary: `Every cell is correct (${countOf(trace.moves.length, 'move')})${last}.`,
      ...shared,
    };
  }
  const { fault, fits } = judgment;
  const cause = findCause({ ...judgment, maze, mazeName, settings, trace });
  return { fault, fits, summary: describeJudgment(judgment, trace, maze), ...cause, difference: judgment, ...shared };
}

function findCause(evidence: Evidence & Judgment): Pick<Verdict, 'cause' | 'blame'> {
  const { fault, orders, maze, settings, trace, tick, actual } = evidence;
  if (fault === 'mode') return { cause: settings.teleport ? SWIMS_BACK : TELEPORTS };
  if (fault === 'neighbour-order') {
    const hint = hintOnNorth(orders, settings.order);
    return {
      cause: `The whole trace would be correct if neighbors were tried ${nameOrders(orders)}. Push them on m_brain in the order ${nameOrder(settings.order)}.${hint}`,
    };
  }
  if (fault === 'queue') {
    const inOrder = orders[0] === settings.order ? '' : `, with neighbors tried ${nameOrders(orders)}`;
    return { cause: `The whole trace is a breadth-first search${inOrder}: ${USES_A_QUEUE}` };
  }
  // The step limit can fall between the last move and the tick that would have set STUCK.
  const state = endStateOf(trace, maze);
  const mayBeInterrupted = fault === 'final-state' ? state === 'STUCK' && trace.stop : actual === undefined;
  const interruption = mayBeInterrupted && causeOfInterruption(trace);
  if (interruption) return { cause: interruption, blame: 'none' };
  if (fault === 'final-state') {
    const doubt =
      trace.stop === 'unfinished' && !trace.ending ? 'Either the game crashed, or the recording is incomplete. ' : '';
    return {
      cause: doubt + ENDING_ADVICE[state] + (trace.trailingText ? ` ${quoteTrailingText(trace.trailingText)}.` : ''),
    };
  }
  if (actual === undefined) return { cause: causeOfStop(evidence) };
  const coordinates = tick === FIRST_MOVE ? otherCoordinates(trace, maze, settings) : undefined;
  const misfit = coordinates ? undefined : fitsAnotherMaze(evidence);
  return misfit ? { cause: misfit, blame: 'maze' } : { cause: coordinates ?? causeOf(evidence, actual) };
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
    const isFavored = reading !== trace && reading.ending !== undefined && !agreement.isWhole;
    return agreement.moves + (agreement.isWhole ? 1 : 0) + (isFavored ? 0.5 : 0);
  };
  const [best] = [trace, ...otherReadings]
    .map((reading) => ({ reading, merit: merit(reading) }))
    .sort((a, b) => b.merit - a.merit);
  return best?.reading ?? trace;
}
