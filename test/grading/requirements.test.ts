import { expect, test } from 'vitest';
import { differsFrom, requirementsOf } from '../../src/grading/requirements.ts';
import { tested } from './support.ts';

/** `methods` is as in `push:addRear sort pop?deleteRear`, where `?` marks a role that is only suggested. */
function reportOf(tests, methods = '') {
  const read = methods.split(' ').map((word) => {
    const [name, mark, role] = word.split(/([:?])/);
    const choices = [{ role: 'clear', isSuggested: false }, ...(role ? [{ role, isSuggested: true }] : [])];
    return { name, role: mark === ':' ? role : undefined, choices };
  });
  return tested(tests, { report: { readings: methods ? [{ part: 'list', methods: read }] : [] } }).report;
}

const CLASS = [
  reportOf('list.a list.copy', 'add:addRear flip:reverse'),
  reportOf('list.a list.copy stack.a', 'push:addRear flip:reverse at:getAt'),
  reportOf('list.a list.assign', 'push:addRear'),
];

test('with no word from the teacher, what half of the class has is required', () => {
  const required = requirementsOf({}, CLASS);
  const methods = { 'list.addRear': 'push', 'list.reverse': 'flip' };
  expect(required).toEqual({ parts: ['list'], methods, tests: ['list.copy'] });
  expect(CLASS.map((report) => differsFrom(report, methods))).toEqual([false, true, true]);
});

test('the starter comes before the class, with what its unwritten methods suggest', () => {
  const starter = reportOf('list.a! stack.a', 'size:size count?size pop?deleteRear sort');
  expect(requirementsOf({ starter }, CLASS)).toEqual({
    parts: ['list'],
    methods: { 'list.size': 'size', 'list.deleteRear': 'pop' },
    tests: [],
  });
});

test('the course file comes before both, and its names add to what is required or take from it', () => {
  const starter = reportOf('list.a!', 'size:size');
  const { parts, methods } = requirementsOf({ starter, required: ['queue', 'list.find'] }, CLASS);
  expect([parts, methods]).toEqual([['list', 'queue'], { 'list.find': 'find' }]);
  const names = { 'list.reverse': 'none', 'list.find': 'where' };
  expect(requirementsOf({ names }, CLASS).methods).toEqual({ 'list.addRear': 'push', 'list.find': 'where' });
  expect(requirementsOf({ names }, []).methods).toEqual({});
});

test.each([
  [{ isNemoStarter: true }, [reportOf('list.a')]],
  [{}, [reportOf('list.a'), reportOf('list.a stack.a smooth.m')]],
])('a class that does Nemo needs all of it (%#)', (specification, reports) => {
  expect(requirementsOf(specification, reports).parts).toEqual(['list', 'stack', 'teleport', 'smooth']);
});
