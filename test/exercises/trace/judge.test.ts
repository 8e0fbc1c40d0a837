import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { formatContents, pictureOfDifference } from '../../../src/exercises/search/judge/picture.ts';
import { SearchRun } from '../../../src/searches/search-run.ts';
import { anyMaze, mazeOf, SEEDED } from '../../support/mazes.ts';
import { anyOrder, traceOf } from '../../support/runs.ts';
import { FORK, shipped, verdictOn } from './support.ts';

const SEALED = mazeOf('XXXXXX', 'XS XEX', 'X XXXX', 'XXXXXX');
const lines = (cells) => cells.split(' ').map((cell) => cell.replace(':', ' '));
const RIGHT = '1,2 1,3 1,2 1,1 2,1 3,1 3,2 3,3';

describe('a right trace', () => {
  test('is ok on any maze, in any order and mode, however long it waits at either end', () => {
    const waits = fc.nat(3);
    fc.assert(
      fc.property(anyMaze, anyOrder, fc.boolean(), waits, waits, (maze, order, teleport, before, after) => {
        const trace = traceOf(maze, { order, teleport });
        const padded = [...Array(before).fill(trace[0]), ...trace.slice(1), ...Array(after).fill(trace.at(-1))];
        expect(verdictOn(maze, padded, { order, teleport }).fault).toBeNull();
      }),
      SEEDED,
    );
  });

  test('may label its ticks LOOKING or BACKTRACK as it likes', () => {
    const trace = traceOf(FORK).map((line) => line.replace('LOOKING', 'BACKTRACK'));
    expect(verdictOn(FORK, trace).summary).toBe('Every cell is correct (8 moves), and so is the last state, FREEDOM.');
  });

  test('without states says what was not checked', () => {
    expect(verdictOn(FORK, lines(RIGHT))).toMatchObject({ fault: null, summary: expect.stringMatching(/not checked/) });
  });

  test('may be breadth-first if the course is', () => {
    const [maze, options] = [shipped('check_room'), { algorithm: 'bfs', teleport: true }];
    expect(verdictOn(maze, traceOf(maze, options), options).fault).toBeNull();
    expect(verdictOn(maze, traceOf(maze, { ...options, order: 'SNEW' }), options).fault).toBe('neighbour-order');
    expect(verdictOn(maze, traceOf(maze), options).cause).toMatch(/This is a depth-first search/);
    expect(() => verdictOn(maze, '1 1', { algorithm: 'bfs' })).toThrow(/with teleporting/);
  });
});

test.each([
  ['final-state', 9, FORK, `${RIGHT}:LOOKING`, {}, /FREEDOM is not set/],
  ['final-state', 9, FORK, `${RIGHT}:FREEDOM 3,3:LOOKING`, {}, /overwritten/],
  ['final-state', 5, SEALED, '1,2 1,1 2,1:LOOKING', {}, /set STUCK/],
  ['mode', 4, FORK, '1,2 1,3 2,1 3,1 3,2 3,3:LOOKING', {}, /search is correct/],
  ['mode', 4, FORK, RIGHT, { teleport: true }, /search is correct/],
  ['neighbour-order', 2, FORK, '2,1 3,1 3,2 3,3', {}, /correct if neighbors were tried .*\([WENS]{4}\)/],
  ['queue', 2, FORK, '2,1 1,2 3,1 1,3 3,2 3,3', {}, /same end/],
  ['stops-early', 2, FORK, '1,1 1,1 1,1 1,1', {}, /stops moving/],
  ['stops-early', 4, FORK, '1,2 1,3 1,3 1,3', {}, /dead end/],
  ['stops-early', 4, FORK, '1,2 1,3:STUCK', {}, /dead end is not STUCK/],
  ['stops-early', 4, FORK, '1,2 1,3 Aborted', {}, /crashed.*m_backTrack.isEmpty/],
  ['stops-early', 9, FORK, '1,2 1,3 1,2 1,1 2,1 3,1 3,2:FREEDOM', {}, /as soon as the exit/],
  ['runs-on', 10, FORK, `${RIGHT} 3,2`, {}, /keeps swimming/],
  ['runs-on', 10, FORK, `${RIGHT} 1,1 ${RIGHT}`, {}, /more than one run/],
  ['runs-on', 5, SEALED, '1,2 1,1 2,1 2,1 1,1', {}, /no way out/],
  ['wall', 3, FORK, '1,2 2,2', {}, /isCellOpen/],
  ['wall', 3, FORK, '1,2 -858993460,-858993460', {}, /empty stack/],
  ['wall', 4, FORK, '1,2 1,3 6,1', {}, /not next to Nemo/],
  ['idle', 3, FORK, '1,2 1,2 1,3', {}, /must move Nemo/],
  ['jump', 4, FORK, '1,2 1,3 1,1 2,1', {}, /one time too many/],
  ['jump', 4, FORK, '1,2 1,3 2,1 1,1', {}, /teleports/],
  ['wrong-cell', 4, FORK, '1,2 1,3 1,1 2,1', { teleport: true }, /start is not in m_discovered/],
  ['wrong-cell', 3, FORK, '1,2 1,1 2,1', {}, /although the target \(1,3\) is next to him/],
  ['wrong-cell', 2, FORK, '2,1 3,1 2,1 1,1 1,2 1,3 2,3 3,3', {}, /row first/],
])('%s at tick %i (case %#)', (fault, tick, maze, cells, options, cause) => {
  const verdict = verdictOn(maze, lines(cells), options);
  expect([verdict.fault, verdict.difference.tick]).toEqual([fault, tick]);
  expect(verdict.cause).toMatch(cause);
});

test('names north and south when they are swapped, also in the other mode', () => {
  const maze = shipped('check_sealed');
  expect(verdictOn(maze, traceOf(maze, { order: 'WESN' })).cause).toMatch(/\(WESN\).*North and south are swapped/);
  expect(verdictOn(maze, traceOf(maze, { order: 'WESN', teleport: true })).cause).toMatch(/teleports.*\(WESN\)/);
});

test('shows the place, the stacks before the tick, and the student at each tick', () => {
  const verdict = verdictOn(FORK, lines('1,1 1,1 1,1 1,2 1,3 3,1'));
  const { difference } = verdict;
  expect(verdict.summary).toBe('At tick 4 Nemo should move from (1,3) to (1,2), but yours jumps to (3,1).');
  expect(difference.actual.line).toBe(6);
  expect(formatContents(difference.brain)).toBe('Top (2,1) Bottom');
  expect(formatContents(difference.backtrack)).toBe('Top (1,3) (1,2) (1,1) Bottom');
  expect(pictureOfDifference(FORK, difference)).toEqual([
    '  01234',
    '0 XXXXX',
    '1 X  ?X',
    '2 X+X X',
    '3 X@XEX',
    '4 XXXXX',
    '@ was (1,3)   + should be (1,2)   ? yours (3,1)',
  ]);
  const rightCell = { ...difference, actual: difference.expected };
  expect(pictureOfDifference(FORK, rightCell).at(-1)).toBe('@ was (1,3)   + is correctly at (1,2)');
  const ghost = verdict.path.slice(0, 5).map(({ x, y }) => `${x},${y}`);
  expect(ghost).toEqual(lines('1,1 1,1 1,2 1,3 3,1'));
});

test('runs no search past its first difference', () => {
  const maze = mazeOf(
    'X'.repeat(200),
    `XS${' '.repeat(197)}X`,
    ...Array(197).fill(`X${' '.repeat(198)}X`),
    `XE${'X'.repeat(198)}`,
  );
  const step = vi.spyOn(SearchRun.prototype, 'step');
  expect(verdictOn(maze, lines('1,2 1,3 50,50 1,4')).fault).toBe('jump');
  expect(step.mock.calls.length).toBeLessThan(1000);
  step.mockRestore();
});

test('any walk gets a verdict, whose tick is the first that differs', () => {
  const point = fc.tuple(fc.integer({ min: -1, max: 11 }), fc.integer({ min: -1, max: 11 }));
  fc.assert(
    fc.property(anyMaze, fc.nat(30), fc.array(point, { maxLength: 4 }), (maze, kept, strays) => {
      const right = traceOf(maze).map((line) => line.split(' ')[0]);
      const verdict = verdictOn(maze, [...right.slice(0, kept + 1), ...strays.map(String)]);
      const agreed = verdict.path.slice(1, verdict.difference?.tick).map(({ x, y }) => `${x},${y}`);
      expect(agreed).toEqual(right.slice(0, agreed.length));
      expect(`${verdict.summary} ${verdict.fault && verdict.cause}`).not.toMatch(/undefined|NaN/);
    }),
    SEEDED,
  );
});
