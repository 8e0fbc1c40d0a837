import { DIRECTION_NAMES } from '../../grid/direction.ts';
import type { Rule } from '../compiler/scanner.ts';
import type { Action } from '../machine/operations.ts';

export const ACTIONS: ReadonlyMap<string, Action> = new Map([
  ['MOVE', 'move'],
  ['LEFT', 'turnLeft'],
  ['RIGHT', 'turnRight'],
  ['REPORT', 'report'],
]);

export const COMMANDS = ['PLACE', ...ACTIONS.keys()];

/** By direction. */
export const HEADINGS = DIRECTION_NAMES.map((name) => name.toUpperCase());

/** How the source splits into tokens. */
export const RULES: readonly Rule[] = [
  [/\n/y, 'newline'],
  [/[^\S\n]+|(?:\/\/|#)[^\n]*/y, 'skip'],
  [/[-+]?\d+/y, 'number'],
  [/[\p{L}_]+/uy, 'word'],
];
