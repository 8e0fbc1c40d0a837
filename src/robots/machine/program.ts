// The one instruction set. An instruction is one tick, and names the one to follow it, so there are no jumps to step
// through.
import type { Direction } from '../../grid/direction.ts';
import type { Problem } from '../../text/problem.ts';
import type { Action, Arithmetic, Comparison, Sensing } from './operations.ts';

export type LanguageId = 'probot' | 'robotsim' | 'karel';

/** Text only ever comes from the source, so it is ranked once, and compared and logged by its rank. */
export interface RankedText {
  readonly text: string;
  readonly rank: number;
}

export type Value = number | RankedText;

export type Op =
  | Action
  | Sensing['kind']
  | 'compare'
  | 'place'
  | 'call'
  | 'print'
  | 'assign'
  | 'calculate'
  | 'startLoop'
  | 'endIteration';

/** In place of an instruction's index: the definition, or the program, is over. */
export const RETURN = -1;

/** All instructions have all fields, which keeps the machine's loop fast. An op uses only those that it needs. */
export interface Instruction {
  op: Op;
  line: number;
  /** The instruction to follow: after a test that holds, for another iteration, or when a call returns. */
  next: number;
  /** The instruction to follow after a test that fails or a loop that ends; for a call, the definition's first. */
  branch: number;
  /** The slots that are read. */
  left: number;
  right: number;
  /** The slot that is written. */
  target: number;
  operator: Arithmetic | Comparison;
  direction: Direction;
  isNegated: boolean;
  /** The definition that is called. */
  name: string;
}

export interface Program {
  readonly language: LanguageId;
  readonly instructions: readonly Instruction[];
  readonly entry: number;
  /** Constants and variables alike live in slots. A variable's starts out undefined. */
  readonly slots: readonly (Value | undefined)[];
  /** The variables' names by slot, in alphabetical order. */
  readonly variables: ReadonlyMap<number, string>;
  /** By rank. */
  readonly texts: readonly RankedText[];
  /** The lines that the machine can stop at, so where a breakpoint makes sense. */
  readonly lines: ReadonlySet<number>;
  /** The first and last line of each definition. */
  readonly spans: readonly (readonly [first: number, last: number])[];
  /** What is worth saying about the source before it runs. */
  readonly notes: readonly Problem[];
  /** What to say if the run goes past the last statement. */
  readonly endNote: Problem | undefined;
}
