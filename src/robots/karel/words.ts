import type { Rule } from '../compiler/scanner.ts';
import { commonTests, sensing } from '../compiler/sensing.ts';
import type { Lexicon } from '../compiler/token-reader.ts';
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

const WORDS = [...KEYWORDS, ...COMMANDS.keys(), ...TESTS.keys()];

/** In lower case. */
export const RESERVED: ReadonlySet<string> = new Set(WORDS.map((word) => word.toLowerCase()));

/** How the source splits into tokens. */
const RULES: readonly Rule[] = [
  [/\s+|\/\/[^\n]*|\/\*.*?\*\//sy, 'skip'],
  [/\{[^}]*\}/y, 'comment'],
  [/\{/y, { mistake: 'This comment is never closed. Add a "}" at its end.' }],
  [/\/\*/y, { mistake: 'This comment is never closed. Add a "*/" at its end.' }],
  [/\d+(?![\p{L}\d_-])/uy, 'number'],
  [/[\p{L}\d_][\p{L}\p{M}\d_-]*/uy, 'word'],
];

const ONE_TEST = 'Karel checks one test at a time. To combine two, use two IFs.';
const DEFINE_ABOVE = 'Definitions go above BEGINNING-OF-EXECUTION, and not inside one another.';

export const LEXICON: Lexicon = {
  rules: RULES,
  ignoresCase: true,
  words: WORDS,
  advice: new Map([
    ['(', 'Karel uses no parentheses, so leave them out.'],
    [':', 'Karel uses no colons.'],
    ['#', 'To start a comment, use //.'],
    ['!', 'For the opposite of a test, write NOT before it.'],
    ['}', 'To group instructions, put BEGIN and END around them.'],
    ['else', 'An ELSE needs an IF before it. If the IF has several instructions, put BEGIN and END around them.'],
    ...['and', 'or', '&', '|'].map((word) => [word, ONE_TEST] as const),
    ...DEFINERS.map((word) => [word.toLowerCase(), DEFINE_ABOVE] as const),
  ]),
};
