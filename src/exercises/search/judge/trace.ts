import type { Point } from '../../../grid/point.ts';
import type { State } from '../../../replay/state.ts';
import type { Problem } from '../../../text/problem.ts';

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
  /** What stands in place of the state, if that is not one of its names. */
  readonly label?: string;
}

/**
 * Why a recording stops where it does, if something other than Nemo's state says so: the game's step limit, the key q,
 * a game that began and never got to its end, or our not reading the rest.
 */
export type StopReason = 'limit' | 'quit' | 'unfinished' | 'unread';

/** What one of the readers found in a file. */
export interface Reading {
  readonly form: 'lines' | 'console';
  readonly entries: readonly Entry[];
  /** What was skipped or assumed. */
  readonly notes: readonly Problem[];
  /** The last line after the last entry that is neither the game's nor a comment. It may be a crash message. */
  readonly trailingText?: SourceLine;
  readonly stop?: StopReason;
  /** A frame whose walls are not the maze's, and how many do not fit. */
  readonly foreignFrame?: { readonly line: number; readonly width: number; readonly count: number };
  /** The first entry, where the recording itself is all that tells which maze it is of. */
  readonly first?: Entry;
}

/** A recording without the differences that correct solutions may have. */
export interface Trace extends Omit<Reading, 'entries'> {
  /** From FIRST_MOVE on, without repeats of the last cell. */
  readonly moves: readonly Entry[];
  /** How many such repeats there were. */
  readonly waits: number;
  /** The last entry in the last cell that has a state. */
  readonly ending?: Entry;
  /** For a file in which some points are written unlike the rest, and may be debug prints: the trace without those. */
  readonly otherReadings?: readonly Trace[];
}

export function samePoint(a: Point | undefined, b: Point | undefined): boolean {
  return a !== undefined && a.x === b?.x && a.y === b.y;
}

export function movesBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function hasEnded(entry: Entry | undefined): boolean {
  return entry?.state === 'STUCK' || entry?.state === 'FREEDOM';
}

/** Whether the run was still going when the recording stopped, so that its moves are only the first of more. */
export function isInterrupted({ stop, waits }: Trace): boolean {
  return (stop === 'limit' || stop === 'unread' || stop === 'quit') && waits === 0;
}

export function traceOf({ entries, ...rest }: Reading, start: Point): Trace {
  let [first, end] = [0, entries.length];
  while (samePoint(entries[first], start)) first++;
  while (end - 1 > first && samePoint(entries[end - 1], entries[end - 2])) end--;
  const last = entries.slice(end - 1).findLast(({ state, label }) => (state ?? label) !== undefined);
  // Tick 0 and tick 1 are both on the start.
  const waits = first === end ? Math.max(0, end - FIRST_MOVE) : entries.length - end;
  return { ...rest, moves: entries.slice(first, end), waits, ending: last?.state && last };
}
