import type { Rule } from '../compiler/scanner.ts';
import { commonTests } from '../compiler/sensing.ts';
import type { Action, Sensing } from '../machine/operations.ts';

export const KEYWORDS = ['def', 'repeat', 'times', 'while', 'if', 'else', 'print', 'BEGIN', 'END'];

export const COMMANDS: ReadonlyMap<string, Action> = new Map([
  ['move', 'move'],
  ['turnleft', 'turnLeft'],
]);

export const TESTS: ReadonlyMap<string, Sensing> = new Map(commonTests('_'));

export const RESERVED: ReadonlySet<string> = new Set([...COMMANDS.keys(), ...KEYWORDS, ...TESTS.keys()]);

/** How the source splits into tokens. */
export const RULES: readonly Rule[] = [
  [/\n/y, 'newline'],
  [/[^\S\n]+|#[^\n]*/y, 'skip'],
  // Slides curl quotes either way round. Between two straight ones, curly ones are part of the text.
  [/"[^"\n]*"(?=[^\S\n]*(?:[\n#:]|$))|["“”„][^"“”\n]*["“”]/y, 'text'],
  [/["“”„]/y, { mistake: 'This text never ends. Expected a closing quote on the same line.' }],
  [/['‘’]/y, { mistake: 'Expected double quotes around text, as in "hello".' }],
  [/\d+(?![\p{L}\d_])/uy, 'number'],
  [/[\p{L}\d_][\p{L}\p{M}\d_]*/uy, 'word'],
  [/[=!<>]=/y, 'symbol'],
];
