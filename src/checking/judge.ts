import type { Point } from '../grid/point.ts';
import type { Maze } from '../maze/maze.ts';
import type { SearchSettings } from '../searches/catalogue.ts';
import { countOf, formatNumber } from '../text/plain.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { compare, rightMoves } from './compare.ts';
import { type Difference, differenceAt } from './difference.ts';
import { type Fault, findFault } from './faults.ts';
import { FIRST_MOVE, type Trace } from './trace.ts';

/** What goes with every failing verdict. */
export const LIST_ADVICE =
  'A faulty List looks like a faulty search, so test yours too: compile check_list.cpp, from the page, with your list.h and stack.h.';

export interface Verdict {
  /** Null if the trace is right. */
  readonly fault: Fault | null;
  /** What differs; or that nothing does, and what could not be checked. */
  readonly summary: string;
  /** The likely cause, and what to do. Only a fault has one. */
  readonly cause?: string;
  /** Other settings for which every cell of the trace is right. */
  readonly fits?: SearchSettings;
  /** Every fault but `other-maze` has one. */
  readonly difference?: Difference;
  /** What was skipped in the file. */
  readonly notes: readonly Problem[];
  /** The student's Nemo at each of our ticks, from tick 0 to his last move. Empty for `other-maze`. */
  readonly path: readonly Point[];
}

/** Whether the search is one that the courses teach. */
export function isCheckable({ algorithm, teleport }: SearchSettings): boolean {
  return algorithm === 'dfs' || (algorithm === 'bfs' && teleport);
}

/** @throws InputError unless `isCheckable`. */
export function requireCheckable(settings: SearchSettings): void {
  if (isCheckable(settings)) return;
  throw new InputError('A trace can be checked against depth-first search, or breadth-first search that teleports.');
}

/**
 * Holds a student's trace against our own run.
 * @throws InputError as `requireCheckable` does.
 */
export function judgeTrace(read: Trace, maze: Maze, settings: SearchSettings): Verdict {
  requireCheckable(settings);
  if (read.foreignFrame) return { ...otherMaze(read.foreignFrame, maze), notes: read.notes, path: [] };

  let trace = read;
  let agreement = compare(maze, trace.moves, rightMoves(maze, settings));
  if (read.withoutOddLines && !agreement.isWhole) {
    const other = compare(maze, read.withoutOddLines.moves, rightMoves(maze, settings));
    // Among lines with states, bare points are debug prints unless keeping them helps.
    const lead = other.moves - agreement.moves + (read.withoutOddLines.ending ? 1 : 0);
    if (other.isWhole || lead > 0) [trace, agreement] = [read.withoutOddLines, other];
  }

  const start = maze.pointOf(maze.start);
  const shared = { notes: trace.notes, path: [start, start].concat(trace.moves) };
  if (agreement.isWhole) return { ...judgeEnding(trace, maze, settings), ...shared };
  const difference = differenceAt(agreement.moves + FIRST_MOVE, trace, maze, settings);
  return { ...findFault({ ...difference, maze, settings, trace }), difference, ...shared };
}

type Judgement = Omit<Verdict, 'notes' | 'path'>;

function otherMaze({ line, width }: NonNullable<Trace['foreignFrame']>, maze: Maze): Judgement {
  const how = width === maze.width ? 'has other walls' : `is ${width} cells wide, not ${maze.width}`;
  return {
    fault: 'other-maze',
    summary: `The recording is of another maze: the frame at line ${formatNumber(line)} ${how}.`,
    cause:
      'Your program loaded a different file. Look at the name in main.cpp or settings.ini, and at the copy of the maze in the folder where the program runs.',
  };
}

/** The cells agree, which leaves the last state. */
function judgeEnding(trace: Trace, maze: Maze, settings: SearchSettings): Judgement {
  const { moves, ending, crash, form } = trace;
  const isFree = maze.isExit(moves.length > 0 ? maze.cellAt(moves.at(-1) as Point) : maze.start);
  const state = isFree ? 'FREEDOM' : 'STUCK';
  const agree = `Every cell is right (${countOf(moves.length, 'move')})`;
  const crashed = crash ? ' The program seems to have crashed after that, perhaps by peeking at an empty stack.' : '';

  if (ending === undefined) {
    const why = form === 'console' ? 'frames do not show it' : 'the trace does not give it';
    return { fault: null, summary: `${agree}. The last state, ${state}, was not checked, as ${why}.${crashed}` };
  }
  if (ending.state === state)
    return { fault: null, summary: `${agree}, and so is the last state, ${state}.${crashed}` };

  // STUCK takes a tick of its own after the last move.
  const tick = moves.length + FIRST_MOVE - (isFree ? 1 : 0);
  return {
    fault: 'final-state',
    summary: `${agree}, but at tick ${formatNumber(tick)} the state should be ${state}, and yours ends in ${ending.state}.`,
    cause: isFree
      ? 'Nemo reaches the exit, but FREEDOM is not set or is overwritten. When the cell popped from m_brain is the exit, set FREEDOM and return at once.'
      : `There is no way out. Begin update() by testing m_brain.isEmpty(): if it is, set STUCK and return before any peek.${crashed}`,
    difference: { ...differenceAt(tick, trace, maze, settings), actual: ending },
  };
}
