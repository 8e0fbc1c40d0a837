import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingsFor } from '../../src/aquarium/settings.ts';
import { createRun, readMaze, solve } from '../../src/index.ts';
import { Playback } from '../../src/searches/playback.ts';
import { anyMaze, mazeOf, SEEDED } from '../support/mazes.ts';
import { anyOrder, traceOf } from '../support/runs.ts';

const fork = mazeOf('XXXXXX', 'XS  EX', 'X XXXX', 'X XXXX', 'XXXXXX');

test('smooth mode swims back out of a dead end one cell per tick', () => {
  expect(traceOf(fork).join(' | ')).toBe(
    '1,1 LOOKING | 1,2 LOOKING | 1,3 LOOKING | 1,2 BACKTRACK | 1,1 BACKTRACK | 2,1 LOOKING | 3,1 LOOKING | 4,1 FREEDOM',
  );
});

test('the neighbour pushed last is visited first', () => {
  expect(traceOf(fork, { order: 'NSWE' })).toEqual(['1,1 LOOKING', '2,1 LOOKING', '3,1 LOOKING', '4,1 FREEDOM']);
});

test('an exit that has been seen does not count until it is popped', () => {
  const maze = mazeOf('XXXXX', 'XES X', 'XXXXX');
  expect(traceOf(maze)).toEqual(['2,1 LOOKING', '3,1 LOOKING', '2,1 BACKTRACK', '1,1 FREEDOM']);
});

test('finding brain empty takes a tick of its own, and Nemo stays', () => {
  expect(traceOf(mazeOf('XXXXXX', 'XS XEX', 'XXXXXX'))).toEqual(['1,1 LOOKING', '2,1 LOOKING', '2,1 STUCK']);
});

test('a retreat ends as soon as the target is near, even from another side', () => {
  const room = mazeOf('XXXX', 'XS X', 'X  X', 'XXXX', 'XEXX', 'XXXX');
  expect(traceOf(room)).toEqual(['1,1 LOOKING', '1,2 LOOKING', '2,2 LOOKING', '2,1 LOOKING', '2,1 STUCK']);
});

test('at tick 0 the start is in brain and discovered, and backtrack is empty', () => {
  const run = createRun(fork);
  const start = { x: 1, y: 1 };
  expect([run.brain(), run.discovered(), run.backtrack(), run.state]).toEqual([[start], [start], [], 'LOOKING']);
});

test('the lecture maze opens with a dead end and two retreats', () => {
  const { maze } = readMaze(readFileSync('mazes/maze_lecture.txt'));
  const cells = traceOf(maze).map((line) => line.split(' ')[0]);
  expect(cells.slice(0, 7)).toEqual(['1,1', '1,2', '1,3', '1,2', '1,1', '2,1', '3,1']);
});

test('the route is the backtrack stack, in both modes', () => {
  fc.assert(
    fc.property(anyMaze, anyOrder, fc.boolean(), (maze, order, teleport) => {
      const playback = new Playback(maze, settingsFor(maze, { order, teleport }));
      while (playback.step());
      fc.pre(playback.replayer.state === 'FREEDOM');
      const stack = [...playback.replayer.backtrack.cellsFromLast()].map((cell) => maze.pointOf(cell));
      expect(solve(maze, { order, teleport: !teleport }).route).toEqual(stack);
    }),
    SEEDED,
  );
});
