import { expect, test } from 'vitest';
import { didYouMean } from '../../src/text/suggest.ts';

const WORDS = ['move', 'turnleft', 'turnoff', 'if', 'next-to-a-beeper'];

test.each([
  ['mvoe', 'move'],
  ['mov', 'move'],
  ['MOVE', 'move'],
  ['turn_left', 'turnleft'],
  ['turnof', 'turnoff'],
  ['IF', 'if'],
  ['next-to-beeper', 'next-to-a-beeper'],
])('%s suggests %s', (word, meant) => {
  expect(didYouMean(word, WORDS)).toBe(` Did you mean "${meant}"?`);
});

test.each(['jump', 'it', '', 'move', 'turnright', 'm'.repeat(100_000)])('case %# is near nothing', (word) => {
  expect(didYouMean(word, WORDS)).toBe('');
});
