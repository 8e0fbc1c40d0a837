import { expect, test } from 'vitest';
import { allowing, atLeast, taskFigure } from './figures.ts';
import { formatTable, withTable } from './tables.js';
import { failuresOf, marked } from './targets.js';

const tableOf = (figure) => ({ heading: ['Maze', 'Result'], rows: [['caves', figure]] });

test.each([
  [atLeast(4, 4), []],
  [allowing(2, atLeast(4, 2)), []],
  [allowing(150, taskFigure(150)), []],
  [atLeast(4, 3.9), ['"caves" under "Result" is 3.9×, which misses its target.']],
  [allowing(undefined, taskFigure(101)), ['"caves" under "Result" is 101 ms, which misses its target.']],
  [allowing(2, atLeast(4, 1.9)), ['"caves" under "Result" is 1.9×, which misses its bound of 2.']],
  [taskFigure(null), [expect.stringContaining('misses its target')]],
])('a figure must meet its target, or its bound if it has one (%#)', (figure, failures) => {
  expect(failuresOf(tableOf(figure))).toEqual(failures);
});

test('a table takes the place of its namesake, with its misses marked', () => {
  const other = formatTable({ heading: ['File'], rows: [['page']] });
  const before = `${formatTable(marked(tableOf(atLeast(4, 5))))}\n\n${other}`;
  const after = withTable(before, marked(tableOf(allowing(2, atLeast(4, 3)))));
  expect(after).toBe(`${formatTable(tableOf('3.0× (missed)'))}\n\n${other}`);
});
