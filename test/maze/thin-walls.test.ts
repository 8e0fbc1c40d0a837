import { expect, test } from 'vitest';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { drawn, failure, lines, notesOf, placesOf } from './support.ts';

const TILES = ['XXXXXXX', 'XS  XEX', 'XXX X X', 'X     X', 'XXXXXXX'];
const DRAWING = ['+--+--+--+', '|S    |E |', '+--+  +  +', '|        |', '+--+--+--+'];

test.each([
  ['+--+', DRAWING],
  ['+-+', ['+-+-+-+', '|S  |E|', '+-+ + +', '|     |', '+-+-+-+']],
  ['micromouse', ['o---o---o---o', '| S     | G |', 'o---o   o   o', '|           |', 'o---o---o---o']],
  ['tall cells', DRAWING.flatMap((row, y) => (y % 2 ? [row, row.replace(/[SE]/g, ' ')] : [row]))],
  ['box drawing', ['┌─────┬──┐', '│S    │E │', '├──┐  ╵  │', '│        │', '└──┴─────┘']],
  ['a title and indentation', ['Practice', '2 3', ...DRAWING.map((row) => `   ${row} `)]],
])('it reads %s', (_, rows) => {
  expect(drawn(lines(...rows))).toEqual(TILES);
  expect(readMaze(lines(...rows)).format).toBe('thin walls');
});

test('the doubling is noted', () => {
  expect(notesOf(lines(...DRAWING))).toContain('3 × 2 cells become 7 × 5 tiles');
});

test('every goal is an exit', () => {
  expect(drawn(lines('o---o---o---o', '| S   G   G |', 'o---o---o---o'))[1]).toBe('XS E EX');
});

test('openings are the ends, also where the spaces were stripped', () => {
  expect(drawn(lines('+  +--+', '|', '+--+--+'))).toEqual(['XSXXX', 'X   E', 'XXXXX']);
  expect(drawn(lines('+--+--+', '', '+--+--+'))).toEqual(['XXXXX', 'S   E', 'XXXXX']);
});

test('a closed maze without markers asks for its ends', () => {
  expect(failure(lines('+--+--+', '|     |', '+--+--+')).message).toMatch(/--start/);
});

test.each([
  ['a bar out of line', DRAWING.with(1, '|S   | E |'), ['2:5']],
  ['half a wall', DRAWING.with(2, '+- +  +  +'), ['3:2']],
  ['a stray', DRAWING.with(3, '|    ?   |'), ['4:6']],
  ['a long row', DRAWING.with(3, '|        | |'), ['4:11']],
  ['a missing bottom', DRAWING.slice(0, -1), ['4:1']],
])('%s is an error with its place', (_, rows, places) => {
  expect(placesOf(lines(...rows))).toEqual(places);
});

test('tabs stand for the spaces up to the next stop, of whichever width lines up', () => {
  expect(drawn(lines(...DRAWING.with(3, '|\t |')))).toEqual(TILES);
  expect(drawn(lines(...DRAWING.with(3, '|\t\t |').map((row) => `\t${row}`)))).toEqual(TILES);
  expect(placesOf(lines(...DRAWING.with(3, '|\t?|').with(1, '|S ?  |E |')))).toEqual(['2', '4']);
});

test.each([
  [['+---+----+', '|S  |  E |', '| +-+--  |', '|        |', '+--------+']],
  [['+-------+', '|S  |   |', '|--|--| |', '|E      |', '+-------+']],
  [['+-----+', '|S    |', '|    E|', '+-----+']],
])('a freehand drawing is refused with a table that opens it, a cell for each character (%#)', (rows) => {
  const { table } = failure(lines(...rows));
  const symbols = Object.fromEntries(table.symbols.map(({ symbol, role }) => [symbol, role]));
  expect(drawn(lines(...rows), { symbols })).toEqual(rows.map((row) => row.replace(/[-+|]/g, 'X')));
});

test('naming the lines makes a cell of each character, but naming only the posts does not', () => {
  expect(drawn(lines(...DRAWING), { symbols: { '+': 'wall', '-': 'wall', '|': 'wall' } })[1]).toBe('XS    XE X');
  expect(drawn(lines(...DRAWING), { symbols: { '+': 'wall' } })).toEqual(TILES);
});
