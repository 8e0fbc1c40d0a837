import { expect, test } from 'vitest';
import { settingsFor } from '../../../src/aquarium/settings.ts';
import { MISTAKES, mistakenMoves } from '../../../src/exercises/search/trace/mistakes.ts';
import { ORDERS } from '../../../src/searches/search.ts';
import { traceOf } from '../../support/runs.ts';
import { shipped, verdictOn } from './support.ts';

const EXPOSED_BY = {
  check_forks: [
    'pops-too-seldom',
    'pauses-to-retreat',
    'pauses-to-resume',
    'visits-twice',
    'pops-too-often',
    'drops-the-fork',
    'diagonal-is-near',
    'exit-on-sight',
    'dashes-for-exit',
  ],
  check_room: ['marks-on-pop', 'marks-on-pop-and-skips', 'never-marks', 'ignores-walls', 'start-unmarked'],
  check_sealed: ['peeks-at-empty', 'retreats-when-stuck'],
};
const CASES = Object.entries(EXPOSED_BY).flatMap(([name, mistakes]) => mistakes.map((mistake) => [name, mistake]));

function mistakenTrace(maze, mistake) {
  const lines = [];
  for (const cell of mistakenMoves(maze, settingsFor(maze), mistake)) {
    const { x, y } = maze.pointOf(cell);
    if (lines.push(`${x} ${y}`) === 200) break;
  }
  // These two only cut the right trace short, so it is the ending that shows them.
  if (mistake === 'exit-on-sight') lines.push(`${lines.at(-1)} FREEDOM`);
  if (mistake === 'peeks-at-empty') lines.push('Segmentation fault');
  return lines;
}

test('every known mistake has a maze that exposes it', () => {
  expect(CASES.map(([, mistake]) => mistake).sort()).toEqual(Object.keys(MISTAKES).sort());
});

test.each(CASES)('%s exposes %s, and the verdict names it', (name, mistake) => {
  const maze = shipped(name);
  expect(verdictOn(maze, mistakenTrace(maze, mistake)).cause).toContain(MISTAKES[mistake]);
});

test('check_sealed tells all the orders apart', () => {
  const maze = shipped('check_sealed');
  for (const order of ORDERS.slice(1)) {
    const { fault, cause } = verdictOn(maze, traceOf(maze, { order }));
    expect([fault, /\((\w{4})\)/.exec(cause)[1]]).toEqual(['neighbour-order', order]);
  }
});

test.each(Object.keys(EXPOSED_BY))('%s exposes teleporting and a queue', (name) => {
  const maze = shipped(name);
  expect(verdictOn(maze, traceOf(maze, { teleport: true })).fault).toBe('mode');
  expect(verdictOn(maze, traceOf(maze, { teleport: true, algorithm: 'bfs' })).fault).toBe('queue');
});

test('corridors hide marking on pop', () => {
  const maze = shipped('check_forks');
  expect(verdictOn(maze, mistakenTrace(maze, 'marks-on-pop')).fault).toBeNull();
});
