import { expect, test } from 'vitest';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { EXIT, NO_CELL, OPEN, WALL } from '../../src/maze/maze.ts';
import { enclose, writeMaze } from '../../src/maze/write-maze.ts';
import { lines } from './support.ts';

test('a draft is written as it is, even without a start', () => {
  const draft = { width: 2, height: 2, tiles: Uint8Array.of(WALL, OPEN, EXIT, OPEN), start: NO_CELL };
  expect(writeMaze(draft)).toBe('X \nE \n');
  expect(writeMaze(enclose(draft))).toBe(lines('XXXX', 'XX X', 'XE X', 'XXXX'));
});

test('a border is added around ends that lie on the edge', () => {
  const { maze } = readMaze(lines('XXE', 'XS ', 'XXX'));
  expect(writeMaze(enclose(maze))).toBe(lines('XXXXX', 'XXXEX', 'XXS X', 'XXXXX', 'XXXXX'));
});

test('an enclosed maze gets no second border', () => {
  const { maze } = readMaze(lines('XXXX', 'XSEX', 'XXXX'));
  expect(enclose(maze)).toBe(maze);
});
