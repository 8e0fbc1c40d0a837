import { expect, test } from 'vitest';
import { readWholeNumber } from '../../src/text/whole-number.ts';

test.each([
  ['1,001', 1001],
  ['20 000', 20_000],
  ['1\u202f000\u202f000', 1_000_000],
  [' 007 ', 7],
  ['−3', -3],
  ['１２', 12],
  ['1e6', 1_000_000],
])('%s is a whole number', (typed, value) => expect(readWholeNumber(typed)).toBe(value));

test.each(['', 'ten', '2.5', '1.000', '1,5', '0,500', '12,34,567', '1,000 000', '0x10', '1e999', '3 sharks'])(
  '"%s" is not guessed at',
  (typed) => expect(readWholeNumber(typed)).toBeUndefined(),
);
