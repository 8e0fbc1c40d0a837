import { expect, test } from 'vitest';
import { readCourse, rulesOf } from '../../../src/exercises/course/course-file.ts';
import { STRUCTURES } from '../../../src/exercises/structure/contract.ts';
import { plansFor } from '../../../src/exercises/structure/plans.ts';
import { structureTests } from '../../../src/exercises/structure/test-structure.ts';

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
  [{ names: { 'list.find': 'a(); b' } }, 'names.list.find: Expected a name from the code'],
  [{ points: { 'stack.everything': 1 } }, 'There is no test "stack.everything". Choose from: stack, stack.push,'],
  [{ points: { 'smooth.fork': 1 }, mazes: ['reef.txt'] }, 'Choose from: smooth, smooth.reef.'],
  [{ points: { list: -1 } }, 'points.list: Expected a number of points'],
  [{ points: { queue: 0 } }, 'give points to at least one'],
  [{ mazes: 'reef.txt' }, 'mazes: Expected a list'],
  [{ mazes: ['a/reef.txt', 'b/reef.png'] }, 'mazes[1]: Another maze is also named "reef".'],
  [{ firstIndex: 2 }, 'firstIndex: Expected 0 or 1, but found 2.'],
  [{ required: ['list.addfront'] }, 'Did you mean "list.addFront"?'],
  [{ required: ['list.find'], names: { 'list.find': 'none' } }, 'required[0]: This cannot be required'],
  [{ points: { course: 5 } }, 'none under "tests"'],
  [{ tests: [{ input: 'a' }] }, 'tests[0].name: Expected a name for the test, but found nothing.'],
  [{ tests: [{ name: 'a', hiden: true }] }, 'tests[0]: There is no key "hiden". Did you mean "hidden"?'],
  [{ tests: [{ name: 'a', hidden: 'true' }] }, 'tests[0].hidden: Expected true or false'],
  [{ tests: [{ name: 'a', program: 'a.py' }] }, 'tests[0].program: Expected the path of a C'],
  [{ tests: [{ name: 'a' }, { name: 'a ' }] }, 'tests[1].name: Another test is also named "a".'],
])('refuses %j', (keys, message) => {
  expect(() => read(keys)).toThrow(message);
});

const LINES = `{
  "version": 1,
  "names": { "list.find": "search" },
  "tests": [
    { "name": "points", "points": 1 },
    {
      "name": "b: [\\"",
      "points": 2
    }
  ]
}`;

test.each([
  ['"points": 2', '"points": -2', 8],
  ['"points": 2', '"pionts": 2', 8],
  ['"name": "b: [\\"",', '', 6],
  ['"list.find"', '"list.fnid"', 3],
  ['"names"', '"nmaes"', 3],
  ['"search"', 'search', 3],
  ['"points": 1 },', '"points": 1 }', 6],
  ['    }\n', '    },\n', 9],
  ['  ]\n}', '  ]', 10],
])('a mistake gives its line: %s as %s', (right, wrong, line) => {
  expect(() => readCourse(LINES.replace(right, wrong))).toThrow(new RegExp(`^${line}:`));
});

test('the rules hold the texts of the tests, however they were saved, and hidden ones only on request', async () => {
  const files = {
    't/a.c': Buffer.from('\uFEFFé\r\n', 'utf16le'),
    'a.out': Buffer.from('\uFEFFé\r\n'),
    b: Buffer.from(''),
  };
  const load = async (path, decode) => decode(files[path]);
  const tests = [
    { name: 'a', program: 't\\a.c', output: 'a.out', points: 2 },
    { name: 'b', output: 'b', hidden: true },
  ];
  const course = read({ tests, firstIndex: 1, required: ['stack', 'list.find'], points: { course: 1 } });
  const shown = { name: 'a', program: { name: 'a.c', text: 'é\n' }, output: 'é\n', points: 2 };
  expect(await rulesOf(course, load)).toEqual({
    order: 'WENS',
    names: {},
    firstIndex: 1,
    required: { 'list.find': 'find' },
    tests: [shown],
    hasOnlyTests: true,
  });
  expect((await rulesOf(course, load, true)).tests).toEqual([shown, { name: 'b', output: '', isHidden: true }]);
});
