import { expect, test } from 'vitest';
import { runCsv } from '../../../src/aquarium/run-csv.ts';
import { settingsFor } from '../../../src/aquarium/settings.ts';
import { mazeOf } from '../../support/mazes.ts';
import { traceOf } from '../../support/runs.ts';
import { FORK, verdictOn } from './support.ts';

const CORRIDOR = mazeOf('XXXXXXXXXXXXXX', 'XS          EX', 'XXXXXXXXXXXXXX');
const NUMBERS = { LOOKING: 0, STUCK: 1, BACKTRACK: 2, FREEDOM: 3 };

/** A run in which T, X, Y, S and N stand for the tick, the point, the state and its number. */
const written = (form, maze = FORK, options = {}) =>
  traceOf(maze, options).map((line, i) => {
    const [X, Y, S] = line.split(/[, ]/);
    return form.replace(/\b[TXYSN]\b/g, (name) => ({ T: i + 1, X, Y, S, N: NUMBERS[S] })[name]);
  });

test.each([
  'Tick T: (X,Y) S',
  'step T - X Y S',
  'T: X Y S',
  'T. (X, Y) S',
  'T (X,Y) S',
  '[T] X,Y S',
  'T X Y S',
  'T,X,Y,S',
  'T\tX\tY\tS',
  '[X, Y] S',
  '{X, Y} -> S',
  "((X, Y), 'S')",
  '(X, Y) <State.S: N>',
  'X Y PlayerState::S',
  'S (X,Y)',
  'x=X y=Y state=S',
  'tick=T, x=X, y=Y, state=S',
  '{"tick": T, "x": X, "y": Y, "state": "S"}',
  'Point(x=X, y=Y) S',
  'Position: (X, Y), State: S',
  'X Y S // 3 left',
  'X Y S (brain holds 3)',
  'X Y S <- here',
])('%j is read with its state', (form) => {
  for (const maze of [FORK, CORRIDOR]) {
    expect(verdictOn(maze, written(form, maze))).toMatchObject({
      summary: expect.stringMatching(/so is the last/),
      notes: [],
    });
  }
  expect(verdictOn(FORK, written(form, FORK, { teleport: true })).fault).toBe('mode');
});

test.each(['T X Y', 'T,X,Y', 'X Y N', 'X,Y,N', 'T X Y N', '(X,Y) N', 'Tick T: [X, Y]', 'X Y // S'])(
  '%j is read',
  (form) => {
    for (const maze of [FORK, CORRIDOR]) {
      expect(verdictOn(maze, written(form, maze)).summary).toMatch(/^Every cell is correct.*not checked/);
    }
  },
);

test('a header says which column is which', () => {
  expect(verdictOn(FORK, ['"state";"row";"col";"step"', ...written('S;Y;X;T')])).toMatchObject({
    fault: null,
    notes: [],
  });
  expect(verdictOn(FORK, [...runCsv(FORK, settingsFor(FORK))].join(''))).toMatchObject({ fault: null, notes: [] });
});

test('a tick with an odd state word counts, with a note that names the word', () => {
  const renamed = (from, to, options) => verdictOn(FORK, traceOf(FORK).join('\n').replaceAll(from, to), options);
  for (const [from, to] of [
    ['FREEDOM', 'FREEDOM!'],
    ['FREEDOM', 'DONE'],
    ['BACKTRACK', 'BACK'],
    ['BACKTRACK', 'going home'],
    ['LOOKING', 'swim'],
    ['LOOKING', 'поиск'],
  ]) {
    expect(renamed(from, to)).toMatchObject({ fault: null, notes: [{ message: expect.stringContaining(`"${to}"`) }] });
    expect(renamed(from, to, { teleport: true }).fault).toBe('mode');
  }
  expect(verdictOn(FORK, [...written('X Y LOOKING'), '3 3 WON']).summary).toMatch(/not checked/);
});

test('a run whose state is a number cannot end in the state that it began in', () => {
  expect(verdictOn(FORK, written('X Y N').with(-1, '3 3 0')).fault).toBe('final-state');
});

test.each(['pos: (3,1)', '(3,1) pushed', '3 1 is open', '9 3 1'])('%j between the ticks is a debug print', (print) => {
  for (const form of ['(X,Y)', '(X,Y) S', 'X Y N'].filter((form) => !(form.endsWith('N') && print.startsWith('9')))) {
    expect(
      verdictOn(
        FORK,
        written(form).flatMap((line) => [print, line]),
      ).fault,
    ).toBeNull();
  }
});
