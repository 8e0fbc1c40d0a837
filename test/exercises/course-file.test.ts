import { expect, test } from 'vitest';
import { readCourse } from '../../src/exercises/course/course-file.ts';
import { STRUCTURES } from '../../src/exercises/structure/contract.ts';
import { plansFor } from '../../src/exercises/structure/scenarios.ts';
import { structureTests } from '../../src/exercises/structure/test-structure.ts';

const read = (keys) => readCourse(JSON.stringify({ version: 1, ...keys }));

test('only the version is needed', () => {
  expect(read({})).toEqual({ order: 'WENS', names: {}, mazePaths: {} });
});

test('reads every key', () => {
  const [points, names] = [{ list: 12.5, 'smooth.reef': 3, queue: 0 }, { 'list.addFront': 'prepend' }];
  expect(read({ order: 'nesw', points, names, mazes: ['..\\mazes\\reef.txt'] })).toEqual({
    order: 'NESW',
    points,
    names,
    mazePaths: { reef: '../mazes/reef.txt' },
  });
});

test('points can be given to each test that the structures have', () => {
  const methods = { size: { name: 'size' }, print: { name: 'print' } };
  const names = STRUCTURES.flatMap((structure) => {
    const subject = { structure, methods };
    const tests = [...structureTests(subject), ...plansFor(subject, { copies: true, assigns: true }).slice(-2)];
    return tests.map(({ id }) => `${structure}.${id}`);
  });
  expect(names).toEqual(expect.arrayContaining(['list.copy', 'stack.assign', 'stack.size']));
  expect(Object.keys(read({ points: Object.fromEntries(names.map((name) => [name, 1])) }).points)).toEqual(names);
});

test.each([
  [{ version: undefined }, 'version: Expected 1, the only version that this release reads, but found nothing.'],
  [{ version: 2 }, 'but found 2.'],
  [{ point: {} }, 'There is no key "point". Did you mean "points"?'],
  [{ order: 'WEN' }, 'order: Expected "any", or W, E, N and S in some order'],
  [{ names: { 'list.addfront': 'a' } }, 'names: There is no role "list.addfront". Did you mean "list.addFront"?'],
  [{ names: { 'list.find': 'a(); b' } }, 'names.list.find: Expected a C++ name'],
  [{ points: { 'stack.everything': 1 } }, 'There is no test "stack.everything". Choose from: stack, stack.push,'],
  [{ points: { 'smooth.fork': 1 }, mazes: ['reef.txt'] }, 'Choose from: smooth, smooth.reef.'],
  [{ points: { list: -1 } }, 'points.list: Expected a number of points'],
  [{ points: { queue: 0 } }, 'give points to at least one'],
  [{ mazes: 'reef.txt' }, 'mazes: Expected a list'],
  [{ mazes: ['a/reef.txt', 'b/reef.png'] }, 'mazes[1]: Another maze is called "reef" too.'],
])('refuses %j', (keys, message) => {
  expect(() => read(keys)).toThrow(message);
});
