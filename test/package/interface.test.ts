// What the user docs show, and so what programs are written against. More may be added, in any order.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import * as testing from '../../src/testing/index.ts';
import { nemo } from '../support/nemo.ts';

const words = (text) => text.match(/\S+/g) ?? [];
const atLeast = (text) => expect.arrayContaining(words(text));
const MAZE = 'XXXXX\nXS EX\nXXXXX\n';
const MAZE_FLAGS = '--teleport --order --start --exit --wall --symbol --algorithm';

test('the library’s exports', () => {
  expect(Object.keys(library).sort()).toEqual(words('InputError List Queue Stack createRun readMaze solve'));
  expect(Object.keys(testing).sort()).toEqual(words('checkList checkStack'));
});

test.each([
  [
    'collections/list',
    'isEmpty getSize addToFront addToRear addItem getFront getRear getItem findItem deleteFront deleteRear deleteItem clear toString printItems',
  ],
  ['collections/stack', 'isEmpty getSize push pop peek toString printStack'],
  ['collections/queue', 'isEmpty getSize enqueue dequeue peek toString printQueue'],
  ['maze/maze', 'isWall'],
])('the declared methods of %s', (file, methods) => {
  const declared = readFileSync(`dist/types/${file}.d.ts`, 'utf8').match(/(?<=^ {4})(?!constructor)\w+(?=\()/gm);
  expect(declared.sort()).toEqual(words(methods).sort());
});

test('the built library imports nothing but its own files', () => {
  const reached = new Set(['./index.js', './testing.js']);
  for (const file of reached) {
    expect(file).toMatch(/^\.\//);
    const imports = readFileSync(`dist/node/${file}`, 'utf8').matchAll(/^import .*"(.+)";$/gm);
    for (const [, imported] of imports) reached.add(imported);
  }
  expect(reached.size).toBeGreaterThan(2);
});

test('the keys of the library’s results', () => {
  const reading = library.readMaze(MAZE);
  expect(Object.keys(reading)).toEqual(atLeast('maze format notes'));
  expect(Object.keys(library.solve(reading.maze))).toEqual(
    atLeast('state ticks pops bites route routeLength cost limit'),
  );
  expect(Object.keys(library.createRun(reading.maze))).toEqual(
    atLeast('tick state isOver position pops bites step stepBack brain backtrack discovered sharks'),
  );
});

test.each([
  ['open', '--save --include-code --starter --course'],
  ['new', '--exercise --language --course'],
  ['test', '--watch --starter --course --json --gradescope'],
  ['grade', '--out --starter --course --json'],
  ['solve', `${MAZE_FLAGS} --sharks --seed --diagonal --scenarios --trace --json`],
  ['play', `${MAZE_FLAGS} --sharks --seed --diagonal`],
  ['check', `${MAZE_FLAGS} --json --csv --out`],
  ['generate', '--kind --size --seed --loops --kelp'],
  ['run', '--world --goal --robot --max-steps --json'],
  ['explore', ''],
])('the flags of nemo %s, whose help has an example', (command, flags) => {
  const { stdout, status } = nemo([command, '--help']);
  expect(stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? []).toEqual(atLeast(flags));
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Examples?:\n.*nemo /)]);
});

test.each([
  ['solve maze.txt', 'state ticks pops routeLength cost bites width height start'],
  ['check maze.txt trace.txt', 'file ok fault tick message'],
  ['run robot.txt', 'status x y facing bag beepers output error'],
])('the JSON keys of nemo %s', (command, keys) => {
  const files = { 'maze.txt': MAZE, 'trace.txt': '2 1\n3 1\n', 'robot.txt': 'PLACE 0,0,NORTH\n' };
  expect(Object.keys(JSON.parse(nemo([...words(command), '--json'], { files }).stdout))).toEqual(atLeast(keys));
});

test('the page is at most 1.5 MB gzipped', () => {
  expect(gzipSync(readFileSync('dist/index.html')).length).toBeLessThanOrEqual(1_500_000);
});
