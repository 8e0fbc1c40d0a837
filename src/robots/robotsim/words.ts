import { commonTests } from '../compiler/sensing.ts';
import type { Action, Sensing } from '../machine/operations.ts';

export const KEYWORDS = ['def', 'repeat', 'times', 'while', 'if', 'else', 'print', 'BEGIN', 'END'];

export const COMMANDS: ReadonlyMap<string, Action> = new Map([
  ['move', 'move'],
  ['turnleft', 'turnLeft'],
]);

export const TESTS: ReadonlyMap<string, Sensing> = new Map(commonTests('_'));

export const RESERVED: ReadonlySet<string> = new Set([...COMMANDS.keys(), ...KEYWORDS, ...TESTS.keys()]);
