import { DIRECTION_NAMES } from '../../grid/direction.ts';
import type { Rule } from '../compiler/scanner.ts';
import type { Lexicon } from '../compiler/token-reader.ts';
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
const RULES: readonly Rule[] = [
  [/\n/y, 'newline'],
  [/[^\S\n]+|(?:\/\/|#)[^\n]*/y, 'skip'],
  [/[-+]?\d+/y, 'number'],
  [/[\p{L}_]+/uy, 'word'],
];

export const LEXICON: Lexicon = {
  rules: RULES,
  ignoresCase: true,
  words: [...COMMANDS, ...HEADINGS],
  advice: new Map([
    ['(', 'ProBot uses no parentheses, so leave them out.'],
    [';', 'ProBot uses no semicolons. Write one command on each line.'],
  ]),
};
