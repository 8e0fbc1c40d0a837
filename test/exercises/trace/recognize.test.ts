import { expect, test } from 'vitest';
import { looksLikeTrace } from '../../../src/exercises/search/trace/recognize.ts';
import { FORK, framesOf } from './support.ts';

test.each([
  [true, '1 1\n'.repeat(100)],
  [true, '(1,1) LOOKING\n'],
  [true, '7 3\n7 4\n8 4\n'],
  [true, framesOf(FORK)[0].repeat(3)],
  [false, '0 1\n0 0\n1 0\n'],
  [false, '3 3\n0 0 1\n1 0 1\n1 0 0\n'],
  [false, '1 1 1\n1 2 1\n1 0 1\n1 3 1\n1 1 1\n'],
  [false, '1,1,1,1\n2,0,0,1\n1,1,0,3\n'],
  [false, '3 4\n1 1\n1 2\nXXXX\nX  X\nXXXX\n'],
  [false, '{\\rtf1 1 2}'],
])('it is %s that %j is a trace', (isTrace, text) => {
  expect(looksLikeTrace(text, FORK, 9999)).toBe(isTrace);
});
