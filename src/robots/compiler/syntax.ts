// The tree that all three parsers produce.
import type { Direction } from '../../grid/direction.ts';
import type { Problem } from '../../text/problem.ts';
import type { Action, Arithmetic, Comparison, Sensing } from '../machine/operations.ts';

export type Operand =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'variable'; readonly name: string };

export type Test =
  | Sensing
  | { readonly kind: 'compare'; readonly left: Operand; readonly operator: Comparison; readonly right: Operand };

export type Block = readonly Statement[];

export type Statement = { readonly line: number } & (
  | { readonly kind: 'action'; readonly action: Action }
  | { readonly kind: 'place'; readonly x: number; readonly y: number; readonly facing: Direction }
  | { readonly kind: 'call'; readonly name: string }
  | { readonly kind: 'print'; readonly value: Operand }
  | { readonly kind: 'assign'; readonly name: string; readonly value: Operand }
  | {
      readonly kind: 'calculate';
      readonly name: string;
      readonly left: Operand;
      readonly operator: Arithmetic;
      readonly right: Operand;
    }
  | { readonly kind: 'if'; readonly test: Test; readonly yes: Block; readonly no: Block }
  | { readonly kind: 'while'; readonly test: Test; readonly body: Block }
  | { readonly kind: 'repeat'; readonly count: Operand; readonly body: Block }
);

/** From the line that names a definition to the one that closes it. */
export interface Definition {
  readonly firstLine: number;
  readonly lastLine: number;
  readonly body: Block;
}

export interface Syntax {
  readonly main: Block;
  /** By name, spelled as in the calls. */
  readonly definitions: ReadonlyMap<string, Definition>;
  /** What is worth saying about the source, though it runs. */
  readonly notes: readonly Problem[];
  /** What to say if the run goes past the last statement. */
  readonly endNote?: Problem;
}
