import type { Maze } from '../../../maze/maze.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import { InputError } from '../../../text/problem.ts';
import type { Trace } from '../judge/trace.ts';
import { MAX_TRACE_BYTES } from './beginning.ts';
import { readTrace } from './read-trace.ts';
import { judgeTrace, type Verdict } from './verdict.ts';

/** A program that never stops writes without end, so ever longer beginnings are judged until one tells enough. */
export const BEGINNING_SIZES: readonly number[] = [2 ** 18, 2 ** 21, 2 ** 24, MAX_TRACE_BYTES];
/** With fewer ticks, it is not yet clear which lines are the ticks. */
const ENOUGH_TICKS = 200;
/** A Nemo who has stayed put for this many ticks will not move again. */
const ENOUGH_WAITS = 500;

/** What a trace is held against. */
export interface TraceTarget {
  readonly maze: Maze;
  readonly mazeName?: string;
  readonly settings: SearchSettings;
}

/**
 * Reads and judges a trace, but only as much of it as the verdict needs.
 * @throws InputError if there is no tick in it.
 */
export function checkTrace(input: string | Uint8Array, target: TraceTarget): Verdict {
  let verdict: Verdict | undefined;
  for (const size of BEGINNING_SIZES) verdict ??= checkBeginning(input, size, target);
  return verdict as Verdict;
}

/** The verdict on the first `size` bytes, or undefined if the rest could change it and can be read. */
export function checkBeginning(input: string | Uint8Array, size: number, target: TraceTarget): Verdict | undefined {
  const { maze, settings, mazeName } = target;
  const isLast = input.length <= size || size >= MAX_TRACE_BYTES;
  try {
    const trace = readTrace(input, maze, size);
    const verdict = judgeTrace(trace, maze, settings, mazeName);
    return isLast || isSettled(verdict, trace) ? verdict : undefined;
  } catch (error) {
    if (isLast || !(error instanceof InputError)) throw error;
    return undefined;
  }
}

function isSettled({ fault, fits }: Verdict, { moves, waits, foreignFrame }: Trace): boolean {
  if (foreignFrame) return foreignFrame.count > 1;
  // Only a wrong tick lets the reading stop.
  if (fault === null || fault === 'unclear-ending' || moves.length + waits < ENOUGH_TICKS) return false;
  const restsOnTheEnd = fits !== undefined || fault === 'stops-early' || fault === 'final-state';
  return !restsOnTheEnd || waits >= ENOUGH_WAITS;
}
