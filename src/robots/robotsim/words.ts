import type { Rule } from '../compiler/scanner.ts';
import { commonTests } from '../compiler/sensing.ts';
import type { Lexicon } from '../compiler/token-reader.ts';
import type { Action, Sensing } from '../machine/operations.ts';

export const KEYWORDS = ['def', 'repeat', 'times', 'while', 'if', 'else', 'print', 'BEGIN', 'END'];

export const COMMANDS: ReadonlyMap<string, Action> = new Map([
  ['move', 'move'],
  ['turnleft', 'turnLeft'],
]);

export const TESTS: ReadonlyMap<string, Sensing> = new Map(commonTests('_'));

export const RESERVED: ReadonlySet<string> = new Set([...COMMANDS.keys(), ...KEYWORDS, ...TESTS.keys()]);

/** How the source splits into tokens. */
const RULES: readonly Rule[] = [
  [/\n/y, 'newline'],
  [/[^\S\n]+|#[^\n]*/y, 'skip'],
  // Slides curl quotes either way round. Between two straight ones, curly ones are part of the text.
  [/"[^"\n]*"(?=[^\S\n]*(?:[\n#:]|$))|["“”„][^"“”\n]*["“”]/y, 'text'],
  [/["“”„]/y, { mistake: 'This text has no closing quote. Add one on the same line.' }],
  [/['‘’]/y, { mistake: 'Expected double quotes around text, as in "hello".' }],
  [/\d+(?![\p{L}\d_])/uy, 'number'],
  [/[\p{L}\d_][\p{L}\p{M}\d_]*/uy, 'word'],
  [/[=!<>]=/y, 'symbol'],
];

export const LEXICON: Lexicon = {
  rules: RULES,
  ignoresCase: false,
  words: [...RESERVED],
  advice: new Map([
    ['(', 'RobotSim uses no parentheses, so leave them out.'],
    [';', 'RobotSim uses no semicolons. Write one statement on each line.'],
    ['{', 'A block starts with a colon, then has BEGIN and END on lines of their own.'],
    ['def', 'A definition cannot be inside a block.'],
    ...['and', 'or'].map((word) => [word, 'RobotSim checks one condition at a time. Use two ifs.'] as const),
  ]),
};
