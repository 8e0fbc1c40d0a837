import { expect, test } from 'vitest';
import { gradeOf } from '../../src/grading/marks.ts';
import { tested } from './support.ts';

const SEARCH = 'teleport.m smooth.m';
const WHOLE = `list.a list.b list.c stack.a queue.a ${SEARCH}`;

test.each([
  ['everything', WHOLE, 100],
  ['an edition without a queue', `list.a stack.a ${SEARCH}`, 100],
  ['a third of the list wrong', WHOLE.replace('list.b', 'list.b!'), 86.67],
  ['a wrong queue', WHOLE.replace('queue.a', 'queue.a!'), 90],
  ['one mode, right', 'list.a stack.a smooth.m smooth.n', 100],
  ['one mode, half right', 'list.a stack.a smooth.m smooth.n!', 80],
  ['one mode, right when teleporting', 'list.a stack.a teleport.m smooth.m!', 80],
  ['only a list', 'list.a', 40],
])('%s', (_, tests, score) => {
  expect(gradeOf(tested(tests))).toMatchObject({ score, outOf: 100 });
});

test.each([
  [{ list: 30, smooth: 5 }, 25, 35],
  [{ list: 30, 'list.b': 0.5 }, 30, 30.5],
  [{ list: 6, 'list.a': 1, 'list.b': 1, 'list.c': 1 }, 2, 9],
  [{ stack: 1, 'stack.copy': 4 }, 1, 5],
])('the points %j', (points, score, outOf) => {
  expect(gradeOf(tested(WHOLE.replace('list.b', 'list.b!')), points)).toMatchObject({ score, outOf });
  expect(gradeOf({ obstacle: 'No files.' }, points)).toMatchObject({ score: 0, outOf });
});

test('the starter’s files earn nothing, even if they are right', () => {
  expect(gradeOf(tested(WHOLE, { borrowed: ['dllist.h'] })).score).toBe(60);
  expect(gradeOf(tested(WHOLE, { borrowed: ['queue.h', 'player.cpp'] })).score).toBe(50);
});

test.each(['queue.a', 'list.c'])('leaving out %s, which the course names, earns what failing it earns', (name) => {
  const points = { list: 30, 'list.c': 10, stack: 10, queue: 10, teleport: 20, smooth: 20 };
  const scoreOf = (tests) => gradeOf(tested(tests), points).score;
  expect(scoreOf(WHOLE.replace(`${name} `, ''))).toBe(90);
  expect(scoreOf(WHOLE.replace(name, `${name}!`))).toBe(90);
});
