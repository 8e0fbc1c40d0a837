import type { Point } from '../grid/point.ts';
import type { State } from '../replay/state.ts';
import type { Problem } from '../text/problem.ts';

/** Tick 1 pops the start, so the first move is tick 2. */
export const FIRST_MOVE = 2;

/** One line of the student's file, without terminal codes. */
export interface SourceLine {
  readonly text: string;
  /** From 1, as in an editor. */
  readonly line: number;
}

/** Where the student's Nemo was on one tick, and the line that says so. */
export interface Entry extends Point {
  readonly line: number;
  readonly state?: State;
}

/** What one of the readers found in a file. */
export interface Recording {
  readonly form: 'lines' | 'console';
  readonly entries: readonly Entry[];
  /** What was skipped or assumed. */
  readonly notes: readonly Problem[];
  /** A message of a crash after the last entry. */
  readonly crash?: SourceLine;
  /** A frame whose walls are not the maze's, and how many do not fit. */
  readonly foreignFrame?: { readonly line: number; readonly width: number; readonly count: number };
}

/** A recording without the differences that correct solutions may have. */
export interface Trace extends Omit<Recording, 'entries'> {
  /** From FIRST_MOVE on, without repeats of the last cell. */
  readonly moves: readonly Entry[];
  /** The last entry in the last cell that has a state. */
  readonly ending?: Entry;
  /** Another reading, for a file in which a few points are written unlike the rest and may be debug prints. */
  readonly withoutOddLines?: Trace;
}

export function samePoint(a: Point | undefined, b: Point | undefined): boolean {
  return a !== undefined && a.x === b?.x && a.y === b.y;
}

export function traceOf({ entries, ...rest }: Recording, start: Point): Trace {
  let [first, end] = [0, entries.length];
  while (samePoint(entries[first], start)) first++;
  while (end - 1 > first && samePoint(entries[end - 1], entries[end - 2])) end--;
  const ending = entries.slice(end - 1).findLast(({ state }) => state !== undefined);
  return { ...rest, moves: entries.slice(first, end), ending };
}
