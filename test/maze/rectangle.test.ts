import { describe, expect, test } from 'vitest';
import { drawn, failure, lines, notesOf } from './support.ts';

const DOORS = ['XSXXX', 'X   X', 'XXX X', 'XXXEX'];
const NUMBERS = DOORS.map((row) => [...row].map((cell) => Number(cell === 'X')));

describe('a data frame', () => {
  const indexed = (first) => NUMBERS.map((row, y) => [first + y, ...row]);

  test.each([
    ['a header and an index', 'column row', [['', 0, 1, 2, 3, 4], ...indexed(0)]],
    ['a header', 'column', [[0, 1, 2, 3, 4], ...NUMBERS]],
    ['an index', 'row', indexed(0)],
    ['a named index', 'column row', [['row', 0, 1, 2, 3, 4], ...indexed(0)]],
    ['letters', 'column row', [['', ...'ABCDE'], ...indexed(1)]],
    ['R’s names', 'column row', [['""', ...[1, 2, 3, 4, 5].map((n) => `"V${n}"`)], ...indexed(1)]],
  ])('with %s is read without its labels', (_, skipped, rows) => {
    for (const mark of ',;\t') {
      const text = lines(...rows.map((row) => row.join(mark)));
      expect(drawn(text)).toEqual(DOORS);
      expect(notesOf(text).match(/(?<=Skipped the )\w+(?= labels)/g)).toEqual(skipped.split(' '));
    }
  });

  test('keeps numbers that the user has named', () => {
    const symbols = { 0: 'start', 1: 'floor', 2: 2, 3: 'exit' };
    expect(drawn(lines('0,1,2,3', '1,1,1,1'), { symbols })).toEqual(['S 2E', '    ']);
  });

  test('has no ends made of row numbers that are too few to be sure of', () => {
    expect(failure(lines('0,X,,X', '1,X,,X', '2,X,,X')).message).toContain('Unexpected "0"');
  });
});

test.each([
  ['an open first column', [' XX ', ' S X', ' XXE', ' X  ']],
  ['an open last column and row', ['XSX ', 'X X ', 'XEX ', '    ']],
])('a table keeps %s', (_, rows) => {
  const cells = rows.map((row) => [...row.replaceAll('X', '#')].map((cell) => cell.trim()));
  expect(drawn(lines(...cells.map((row) => row.join(','))))).toEqual(rows);
  expect(drawn(lines(...cells.map((row) => `| ${row.join(' | ')} |`)))).toEqual(rows);
});

test('a blank line in a table is not taken for a corridor', () => {
  expect(failure(lines(',S,#,E,', ' ', ',,#,,', ',,,,')).message).toMatch(/^2: This line has no cells/);
});

test('a comma after the last number adds no column', () => {
  expect(drawn(lines(...NUMBERS.map((row) => `${row},`)))).toEqual(DOORS);
});

test.each([
  ['packed', (row) => row],
  ['divided', (row) => [...row].join(',')],
])('a row of varied letters, %s, is not dropped as text', (_, write) => {
  const rows = ['..#...', '.##.#.', '....#.'];
  const symbols = Object.fromEntries([...'qwzyuk'].map((letter) => [letter, 'floor']));
  for (const all of [
    ['qwzyuk', ...rows],
    [...rows, 'qwzyuk'],
  ]) {
    expect(failure(lines(...all.map(write))).table.height).toBe(4);
    expect(drawn(lines(...all.map(write)), { symbols })).toHaveLength(4);
  }
});

test('corners are not the ends where floor rings the maze', () => {
  expect(failure(lines('.......', '.##.##.', '.#...#.', '.#####.', '.......')).message).toMatch(/--start/);
});

test.each([
  [['S,#,#', ',,,,,', '#,#,E'], { ',': 'floor' }, ['S X X', '     ', 'X X E']],
  [['S|.|.', '.|.|E', '.....'], { '|': 'wall' }, ['SX X ', ' X XE', '     ']],
  [['S,,,E', ',#,#,', ',,,,,'], { ',': 'floor' }, ['S   E', ' X X ', '     ']],
  [['"S.."', '"..E"'], { '"': 'wall' }, ['XS  X', 'X  EX']],
])('a named symbol is a cell, and never divides or surrounds cells: %j', (rows, symbols, expected) => {
  expect(drawn(lines(...rows), { symbols })).toEqual(expected);
});
