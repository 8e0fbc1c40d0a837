import type { Rule } from '../compiler/scanner.ts';
import { commonTests, sensing } from '../compiler/sensing.ts';
import type { Action, Sensing } from '../machine/operations.ts';

export const DEFINERS = ['DEFINE-NEW-INSTRUCTION', 'DEFINE'];

export const KEYWORDS = [
  ...['BEGIN', 'END', 'IF', 'THEN', 'ELSE', 'WHILE', 'DO', 'ITERATE', 'TIMES', 'NOT', 'AS', ...DEFINERS],
  ...['BEGINNING-OF-PROGRAM', 'BEGINNING-OF-EXECUTION', 'END-OF-EXECUTION', 'END-OF-PROGRAM'],
];

export const COMMANDS: ReadonlyMap<string, Action> = new Map([
  ['move', 'move'],
  ['turnleft', 'turnLeft'],
  ['pickbeeper', 'pick'],
  ['putbeeper', 'put'],
  ['turnoff', 'turnOff'],
]);

const common = commonTests('-');

export const TESTS: ReadonlyMap<string, Sensing> = new Map([
  ...common,
  ...common
    .filter(([, test]) => test.kind === 'facing')
    .map(([word, test]) => [`not-${word}`, { ...test, isNegated: true }] as const),
  ['next-to-a-beeper', sensing('beeperHere', false)],
  ['not-next-to-a-beeper', sensing('beeperHere', true)],
  ['any-beepers-in-beeper-bag', sensing('beeperInBag', false)],
  ['no-beepers-in-beeper-bag', sensing('beeperInBag', true)],
  ['beeper-in-bag', sensing('beeperInBag', false)],
]);

/** How the source splits into tokens. */
export const RULES: readonly Rule[] = [
  [/\s+|\/\/[^\n]*|\{[^}]*\}|\/\*.*?\*\//sy, 'skip'],
  [/\{/y, { mistake: 'This comment never ends. Expected a "}".' }],
  [/\/\*/y, { mistake: 'This comment never ends. Expected a "*/".' }],
  [/\d+(?![\p{L}\d_-])/uy, 'number'],
  [/[\p{L}\d_][\p{L}\p{M}\d_-]*/uy, 'word'],
];
