import { expect, test } from 'vitest';
import { settingsFor } from '../../../src/aquarium/settings.ts';
import { checkTrace } from '../../../src/exercises/search/trace/check-trace.ts';
import { MISTAKES, mistakenMoves } from '../../../src/exercises/search/trace/mistakes.ts';
import { generateMaze } from '../../../src/maze/generators/generate-maze.ts';
import { mazeOf } from '../../support/mazes.ts';
import { traceOf } from '../../support/runs.ts';
import { FORK, shipped, verdictOn } from './support.ts';

const MAZES = ['reef', 'maze', 'maze_lecture', 'check_forks', 'check_room', 'check_sealed'].map(shipped);
const namedIn = (cause = '') => Object.keys(MISTAKES).filter((mistake) => cause.includes(MISTAKES[mistake]));

function mistakenTrace(maze, options, mistake) {
  const lines = ['# run', Object.values(maze.pointOf(maze.start)).join(' ')];
  for (const cell of mistakenMoves(maze, settingsFor(maze, options), mistake)) {
    if (lines.push(Object.values(maze.pointOf(cell)).join(' ')) === 300) break;
  }
  return lines;
}

test('a right trace that is cut anywhere is blamed for no mistake', () => {
  for (const maze of MAZES) {
    const trace = traceOf(maze);
    for (let end = 1; end < trace.length - 1; end++) {
      const { fault, cause } = verdictOn(maze, trace.slice(0, end));
      if (fault === 'stops-early') expect(cause).toMatch(/correct so far|step limit/);
    }
  }
});

test('marking on pop is named in either mode, beside teleporting and another order', () => {
  const maze = shipped('check_room');
  const causeFor = (options, checked) => verdictOn(maze, mistakenTrace(maze, options, 'marks-on-pop'), checked).cause;
  expect(causeFor({ teleport: true }, { teleport: true })).toBe(MISTAKES['marks-on-pop']);
  expect(causeFor({ teleport: true }, {})).toMatch(/m_discovered when it is popped.*also teleports/);
  expect(causeFor({}, { teleport: true })).toMatch(/m_discovered when it is popped.*also swims back/);
  expect(causeFor({ order: 'EWSN' }, {})).toMatch(/m_discovered when it is popped.*also fits neighbors.*EWSN/);
});

test('a mistake is named only if making it gives the trace', () => {
  for (const maze of MAZES) {
    for (const mistake of Object.keys(MISTAKES)) {
      for (const teleport of [false, true]) {
        const trace = mistakenTrace(maze, { teleport }, mistake);
        const gives = (other) =>
          [false, true].some((teleport) => `${mistakenTrace(maze, { teleport }, other)}` === `${trace}`);
        const { cause, blame } = verdictOn(maze, trace);
        expect([namedIn(cause).filter((other) => !gives(other)), blame === 'maze'], mistake).toEqual([[], false]);
      }
    }
  }
});

test('every order that fits is named', () => {
  const { cause } = verdictOn(FORK, traceOf(FORK, { order: 'SNEW' }));
  expect(cause).toMatch(/any of 12 orders.*SNEW/);
});

test('a right trace of another maze is said not to fit, wherever it starts', () => {
  const reef = shipped('reef');
  const others = [1, 2, 3].map((seed) => generateMaze({ kind: 'prim', width: 11, height: 9, seed }));
  for (const maze of [...MAZES.slice(1), ...others]) {
    for (const options of [{}, { teleport: true }]) {
      const target = { maze: reef, mazeName: 'reef.txt', settings: settingsFor(reef) };
      const { blame, summary, cause } = checkTrace(traceOf(maze, options).join('\n'), target);
      expect([blame, `${summary} ${cause}`]).toEqual(['maze', expect.stringContaining('does not fit reef.txt')]);
    }
  }
});

test.each([
  [(x, y) => `${y} ${x}`, /x and y are swapped/],
  [(x, y) => `${x + 1} ${y + 1}`, /counts from 1/],
])('points that are written another way are explained (%#)', (write, cause) => {
  const maze = mazeOf('XXXXXX', 'X   SX', 'X XX X', 'XEXX X', 'XXXXXX');
  const trace = traceOf(maze).map((line) => write(...line.split(/\D/, 2).map(Number)));
  expect(verdictOn(maze, trace)).toMatchObject({ fault: 'other-maze', cause: expect.stringMatching(cause) });
});
