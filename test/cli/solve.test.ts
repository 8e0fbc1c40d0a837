import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { NEMO, nemo } from '../support/nemo.ts';

const MAZE = 'XXXXX\nXS  X\nX X X\nX XEX\nXXXXX\n';
const solve = (flags, input = MAZE) => nemo(['solve', '-', ...flags], { input });
const summary = (flags, input = MAZE) => JSON.parse(solve([...flags, '--json'], input).stdout);

/** Two long arms: smooth breadth-first search swims from tip to tip for each cell. */
function corridor(arm) {
  const wall = 'X'.repeat(2 * arm + 4);
  return `${wall}\nX${' '.repeat(arm)}S${' '.repeat(arm)}EX\n${wall}\n`;
}

test('draws the route in a maze from a file', () => {
  const { status, stdout, stderr } = nemo(['solve', 'maze.txt'], { files: { 'maze.txt': MAZE } });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^XXXXX\nXS..X\nX X.X\nX XEX\nXXXXX\n\nFREEDOM after 9 ticks: the route takes 4 moves.\n/);
});

test('--trace prints a line a tick, and --teleport leaves out the retreats', () => {
  const smooth = solve(['--trace']).stdout;
  expect(smooth).toMatch(/^1 1 LOOKING\n1 2 LOOKING\n1 3 LOOKING\n1 2 BACKTRACK\n.*\n3 3 FREEDOM\n$/s);
  expect(solve(['--trace', '--teleport']).stdout).toBe(smooth.replace(/.* BACKTRACK\n/g, ''));
});

test.each([
  [
    ['--sharks', '0'],
    { state: 'FREEDOM', ticks: 9, pops: 7, routeLength: 4, bites: 0, width: 5, height: 5, start: [1, 1] },
  ],
  [['--order', 'nswe'], { ticks: 5 }],
  [['--algorithm', 'bfs', '--teleport'], { ticks: 7, routeLength: 4 }],
  [['--start', '3,1'], { start: [3, 1], routeLength: 2 }],
  [['--exit', '1,3'], { ticks: 3, routeLength: 2 }],
])('%j gives %j', (flags, expected) => {
  expect(summary(flags)).toMatchObject(expected);
});

test('--wall names the wall', () => {
  expect(summary(['--wall', 'o'], MAZE.replaceAll('X', 'o')).routeLength).toBe(4);
});

test('--seed decides the bites', () => {
  const bites = ['1', '2', '3', '4', '1'].map((seed) => summary(['--seed', seed]).bites);
  expect(bites[4]).toBe(bites[0]);
  expect(new Set(bites).size).toBeGreaterThan(1);
});

test('STUCK is an answer', () => {
  const { status, stdout } = solve(['--json'], 'XXXXX\nXSXEX\nXXXXX\n');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { state: 'STUCK', routeLength: null }]);
});

test.each([
  [['--order', 'WWNS'], /each of W, E, N and S/],
  [['--sharks', '4'], /from 0 to 3/],
  [['--seed', 'x'], /whole number/],
  [['--start', '1'], /column and a row/],
  [['--algorithm', 'best'], /dfs, recursive, bfs/],
  [['--trace', '--json'], /cannot be used with/],
])('%j is bad usage', (flags, message) => {
  expect(solve(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('a file that cannot be read exits 2, and escapes in its name are spelled out', () => {
  expect(nemo(['solve', '\x1b[2J.txt'])).toEqual({ status: 2, stdout: '', stderr: '\\x1b[2J.txt: File not found.\n' });
  expect(solve([], '')).toMatchObject({ status: 2, stderr: expect.stringMatching(/^stdin: .*empty/) });
});

test('a closed pipe is no error', async () => {
  const child = spawn(process.execPath, [NEMO, 'solve', '-', '--trace', '--algorithm', 'bfs']);
  child.stdin.end(corridor(1000));
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, stderr]).toEqual([0, '']);
});

test('the tick limit exits 1 and suggests teleporting', () => {
  const { status, stdout, stderr } = solve(['--algorithm', 'bfs', '--sharks', '0', '--json'], corridor(6000));
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ticks: 50_000_000, limit: true, routeLength: null }]);
  expect(stderr).toMatch(/--teleport/);
});

test('a refusal gives flags that open the file, and STUCK on a guess says how to overrule it', () => {
  const input = '######\n#S.~.#\n#~..E#\n######\n';
  const flags = nemo(['solve', '-'], { input }).stderr.split('add them: ')[1].trim().replaceAll('"', '').split(' ');
  expect(JSON.parse(nemo(['solve', '-', '--json', '--algorithm', 'bfs', ...flags], { input }).stdout).routeLength).toBe(
    4,
  );
  expect(nemo(['solve', '-', '--symbol', '~=sea'], { input }).stderr).toMatch(/wall, floor, start, exit or a cost/);
  expect(nemo(['solve', '-'], { input: 'S 1 0 0\n1 1 1 0\n0 0 1 1\n0 0 1 E\n' }).stderr).toMatch(/a guess.*--wall 0/);
});

test.each([
  ['a missing end', '#####\n#S..#\n#####\n'],
  ['a short row', '#####\n#S.E#\n#?.#\n#####\n'],
  ['an invisible stray', 'XXXXX\nXS\u200bEX\nXXXXX\n'],
  ['a trace', '1 1 LOOKING\n1 2 LOOKING\n2 1 FREEDOM\n'],
])('no --symbol is suggested for %s, which it could not fix', (_, input) => {
  const { status, stderr } = nemo(['solve', '-'], { input });
  expect([status, stderr.includes('--symbol')]).toEqual([2, false]);
});
