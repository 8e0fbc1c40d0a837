import { expect, test } from 'vitest';
import { nemo } from '../support/nemo.ts';

const TRACE = '2 1\n3 1 FREEDOM\n';
const files = {
  'm.txt': 'XXXXX\nXS EX\nXXXXX\n',
  'b/t.txt': TRACE,
  'a (1)/t.txt': TRACE,
  '.c/t.txt': '',
  'd/u.txt': '',
};

test('a point may have lost its comma, in one argument or two', () => {
  const { stdout } = nemo(['solve', '--start', '2 1', '--exit', '1', '1', 'm.txt', '--json'], { files });
  expect(JSON.parse(stdout)).toMatchObject({ start: [2, 1], routeLength: 1 });
  expect(nemo(['solve', '--start', '2', 'm.txt'], { files }).stderr).toMatch(/'2' is invalid/);
});

test.each([[['2 3 north 4']], [['2', '3', 'north', '4']]])('so may a robot: %j', (robot) => {
  const args = ['run', '--robot', ...robot, 'mazes/robots/hurdles/solution.k', '--max-steps', '1', '--json'];
  expect(JSON.parse(nemo(args).stdout)).toMatchObject({ x: 2, y: 3, bag: 4 });
});

test('wildcards are expanded in order, and a pattern without a match is reported', () => {
  const lines = nemo(['check', 'm.txt', '*/t.tx?', 'e/*.txt', '--json'], { files }).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line)).map(({ file, fault }) => [file, fault])).toEqual([
    ['a (1)/t.txt', null],
    ['b/t.txt', null],
    ['e/*.txt', 'unreadable'],
  ]);
  const { stdout } = nemo(['run', 'mazes/robots/hurdles/solution.k', '--world', 'mazes/robots/hurdles/*t.w', '--json']);
  expect(JSON.parse(stdout).status).toBe('done');
});

test.each([
  ['a (1)/*.txt', ['a (1)/t.txt']],
  ['x [2] {y,z}+!/?.txt', ['x [2] {y,z}+!/t.txt']],
  ['d/../b/*', ['b/t.txt']],
])('only * and ? are special in %s', (pattern, found) => {
  const { stdout } = nemo(['check', 'm.txt', pattern, '--json'], { files: { ...files, 'x [2] {y,z}+!/t.txt': TRACE } });
  expect([JSON.parse(stdout).file]).toEqual(found);
});
