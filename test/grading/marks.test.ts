import { expect, test } from 'vitest';
import { gradeWithoutClass } from '../../src/grading/gradescope.ts';
import { gradeOf, lackingIn } from '../../src/grading/marks.ts';
import { requirementsOf } from '../../src/grading/requirements.ts';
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
  ['only a list', 'list.a', 100],
  ['a list and a wrong stack', 'list.a stack.a!', 66.67],
  ['a search without a stack', `list.a ${SEARCH}`, 80],
  ['a wrong method that was not asked for', 'list.a list.b+!', 100],
])('%s', (_, tests, score) => {
  expect(gradeOf(tested(tests))).toMatchObject({ score, outOf: 100 });
});

test.each([
  [{ list: 30, smooth: 5 }, 25, 35],
  [{ list: 30, 'list.b': 0.5 }, 30, 30.5],
  [{ list: 6, 'list.a': 1, 'list.b': 1, 'list.c': 1 }, 2, 9],
  [{ stack: 1, 'stack.copy': 4 }, 1, 5],
])('the points %j', (points, score, outOf) => {
  expect(gradeOf(tested(WHOLE.replace('list.b', 'list.b!')), { points })).toMatchObject({ score, outOf });
  expect(gradeOf({ obstacle: 'No files.' }, { points })).toMatchObject({ score: 0, outOf });
});

test('the starter’s files earn nothing, even if they are right', () => {
  expect(gradeOf(tested(WHOLE, { borrowed: ['dllist.h'] })).score).toBe(60);
  expect(gradeOf(tested(WHOLE, { borrowed: ['queue.h', 'player.cpp'] })).score).toBe(50);
});

test.each(['queue.a', 'list.c'])('leaving out %s, which the course names, earns what failing it earns', (name) => {
  const points = { list: 30, 'list.c': 10, stack: 10, queue: 10, teleport: 20, smooth: 20 };
  const scoreOf = (tests) => gradeOf(tested(tests), { points }).score;
  expect(scoreOf(WHOLE.replace(`${name} `, ''))).toBe(90);
  expect(scoreOf(WHOLE.replace(name, `${name}!`))).toBe(90);
});

test.each([
  [
    undefined,
    [
      { name: 'a', points: 5 },
      { name: 'b', points: 1 },
    ],
    105,
    106,
  ],
  [undefined, [{ name: 'a', points: 5 }, { name: 'b' }], 55, 105],
  [{ course: 10 }, [{ name: 'a' }, { name: 'b' }], 5, 10],
  [{ list: 1 }, [{ name: 'a', points: 5 }, { name: 'b' }], 6, 6],
])('a teacher’s tests, with the points %j and %j', (points, tests, score, outOf) => {
  expect(gradeOf(tested('list.a course.a course.b!'), { points, tests })).toMatchObject({ score, outOf });
});

test('work that has only a teacher’s tests is graded on those', () => {
  const tests = [{ name: 'a' }, { name: 'b' }];
  expect(gradeOf(tested('course.a course.b!'), { tests })).toMatchObject({ score: 50, outOf: 100 });
});

test.each([
  [['list', 'stack'], [], 'stack.a', 66.67, ['the stack']],
  [['list', 'teleport', 'smooth'], [], 'smooth.a', 50, ['the search']],
  [['list'], ['list.copy'], 'list.copy', 50, ['list.copy']],
  [['list'], [], 'list.copy', 100, []],
  [['list'], [], 'stack.a', 100, []],
])('where %j and %j are required, deleting a wrong %s gains nothing', (parts, tests, name, score, lacking) => {
  const scheme = { required: { parts, tests, methods: {} } };
  expect(gradeOf(tested(`list.a ${name}!`), scheme).score).toBe(score);
  expect(gradeOf(tested('list.a'), scheme).score).toBe(score);
  expect(lackingIn(gradeOf(tested('list.a'), scheme))).toEqual(lacking);
});

test.each(['list.print', 'stack.size'])('in Nemo, deleting a wrong %s gains nothing', (name) => {
  const readings = ['list', 'stack'].map((part) => ({ part, name: part, methods: [] }));
  const nemo = (more = '') => tested(`list.a stack.a ${SEARCH}${more}`, { report: { isNemo: true, readings } });
  const scoresUnder = (specification) =>
    [nemo(` ${name}!`), nemo()].map((one) => gradeOf(one, { required: requirementsOf(specification, []) }).score);
  const lower = name === 'list.print' ? 80 : 90;
  expect(scoresUnder({ starter: nemo(` ${name}`).report })).toEqual([lower, lower]);
  expect(scoresUnder({ required: ['list', 'stack', 'teleport', 'smooth', name] })).toEqual([lower, lower]);
  expect(scoresUnder({ starter: nemo().report })).toEqual([100, 100]);
});

test('on Gradescope, Nemo asks for the same of everyone, and any other list needs a word from the teacher', () => {
  const scoreOf = (tests, isNemo, course = {}) =>
    gradeWithoutClass(tested(tests, { report: { isNemo } }), { rules: {}, course }, course).score;
  expect([`${WHOLE} list.copy! list.print! queue.b!`, 'list.a'].map((tests) => scoreOf(tests, true))).toEqual([
    100, 40,
  ]);
  for (const course of [{}, { points: { list: 10 } }, { required: ['list'] }])
    expect(() => scoreOf('list.a', false, course)).toThrow('which methods the list must have');
  expect(scoreOf('list.a', false, { required: ['list.addRear'] })).toBe(100);
  expect(scoreOf('list.a', false, { points: { 'list.a': 3, 'list.b': 2 } })).toBe(3);
});
