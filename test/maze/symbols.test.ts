import { describe, expect, test } from 'vitest';
import { createRun, solve } from '../../src/aquarium/library.ts';
import { Random } from '../../src/grid/random.ts';
import { hasRoute } from '../../src/maze/flood.ts';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { InputError } from '../../src/text/problem.ts';
import { drawn, failure, lines, notesOf, placesOf, rowsOf } from './support.ts';

const COVE = ['XXXXXX', 'XS X X', 'X   EX', 'XXXXXX'];
const spelled = (rows, symbols, between = '') =>
  rows.map((row) => [...row].map((cell) => symbols['X SE'.indexOf(cell)]).join(between));
const isLegendAsked = (text) => failure(text).questions?.[0].about === 'legend';

describe('the wall', () => {
  test('a random field of 0 and 1 is read by convention or asked about, unless 0 encloses a route', () => {
    const random = new Random(1);
    for (let n = 0; n < 600; n++) {
      const [width, height] = [4 + random.below(8), 4 + random.below(8)];
      const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => +(random.below(4) === 0)));
      rows[0][0] = rows[height - 1][width - 1] = 0;
      const text = lines(...rows.map((row) => row.join(' ')));
      try {
        const { maze } = readMaze(text);
        if (maze.tiles[0] === 1) expect(hasRoute(maze), text).toBe(true);
        else expect(Array.from(maze.tiles, (tile) => tile & 1)).toEqual(rows.flat());
      } catch (error) {
        expect(error.questions?.[0].about, text + error.message).toBe('legend');
      }
    }
  });

  test('a maze that is enclosed by the other symbol is read that way round', () => {
    const rows = rowsOf(generateMaze({ kind: 'prim', width: 9, height: 7, seed: 1 }));
    for (const symbols of ['01SE', '0123', '*#SE', 'oXAB'])
      expect(drawn(lines(...spelled(rows, symbols)))).toEqual(rows);
  });

  test('convention goes before a border that is not closed', () => {
    expect(drawn(lines('~~#~~', '~~#~#', '~~~~~', '#~#~~'))).toEqual(['S X  ', '  X X', '     ', 'X X E']);
  });

  test.each([
    ['corners that only the other reading joins', ['1 1 0 0', '0 1 0 1', '0 1 1 1']],
    ['ends in the corners that both readings join', ['S000', '1100', '0110', '001E']],
    ['a border that seals the start in', ['~~~~~~', '~A~++~', '~~+B+~', '~~~~~~']],
  ])('%s are asked about', (_, rows) => {
    expect(isLegendAsked(lines(...rows))).toBe(true);
  });
});

test('the smaller number is the start, wherever it stands', () => {
  expect(drawn(lines('1 1 1 1 1', '1 3 0 2 1', '1 3 1 1 1'))).toEqual(['XXXXX', 'XE SX', 'XEXXX']);
  expect(drawn(lines('1,1,1,1,1', '1,20,0,9,1', '1,1,1,1,1'))[1]).toBe('XE SX');
});

describe('symbols that the user explains', () => {
  test.each([
    [
      ['abcdef', 'ghijkl'],
      { a: 'start', l: 'exit', c: 'wall', ...Object.fromEntries([...'bdefghijk'].map((s) => [s, 'floor'])) },
      ['S X   ', '     E'],
    ],
    [['7 5 -1', '-1 5 8'], { '-1': 'wall', '5.0': 'floor', 8: 'start', 7: 'exit' }, ['E X', 'X S']],
    [['#####', '#S~E#', '#...#', '#####'], { '~': 'wall' }, ['XXXXX', 'XSXEX', 'X   X', 'XXXXX']],
    [
      ['######', '#S,o:#', '#o,:E#', '######'],
      { ',': 'floor', o: 'floor', ':': 'floor' },
      ['XXXXXX', 'XS   X', 'X   EX', 'XXXXXX'],
    ],
    [['XXXXXX', 'XS ? X', 'X   EX', 'XXXXXX'], { '?': 'start' }, ['XXXXXX', 'X  S X', 'X   EX', 'XXXXXX']],
    [['S# #', '## #', ' ##E'], { space: 'wall' }, ['S X ', '  X ', 'X  E']],
    [['+--+--+', '|S  * |', '+--+--+'], { '*': 'exit' }, ['XXXXX', 'XS EX', 'XXXXX']],
    [['type octile', 'height 1', 'width 3', 'map', 'SWG'], { S: 'start', W: 'floor', G: 'exit' }, ['S E']],
  ])('%j with %j', (rows, symbols, expected) => {
    expect(drawn(lines(...rows), { symbols })).toEqual(expected);
  });

  test('one that is absent is noted, and one that is not explained is still an error', () => {
    expect(notesOf(lines(...COVE), { symbols: { '?': 'wall' } })).toMatch(/Ignored the meaning given to "\?"/);
    expect(placesOf(lines('#####', '#S,~#', '#~,E#', '#####'), { symbols: { ',': 'floor' } })).toEqual(['2:4', '3:2']);
  });

  test('a refusal has the table of symbols, with the guesses', () => {
    const { symbols } = failure(lines('######', '#S..?#', '#?..E#', '######')).table;
    expect(symbols.map(({ symbol, count, role }) => `${symbol} ${count} ${role}`)).toEqual([
      '# 16 wall',
      '. 4 floor',
      '? 2 undefined',
      'E 1 exit',
      'S 1 start',
    ]);
  });
});

describe('a grid from a program', () => {
  const numbers = spelled(COVE, '1023', ', ');
  const letters = COVE.map((row) => [...row].map((cell) => `'${cell}'`).join(', '));

  test.each([
    ['one line of JSON', JSON.stringify({ name: 'cove', rows: numbers.map((row) => JSON.parse(`[${row}]`)) })],
    ['rows that begin beside the name', `maze = [[${numbers.join('],\n        [')}]]`],
    ['numpy’s print', `[[${numbers.join(']\n [').replaceAll(',', '')}]]`],
    ['tuples with comments', `M = (\n${numbers.map((row, y) => `  (${row},),  # row ${y}, "ok"\n`).join('')})`],
    ['characters', `char[][] m = new char[][] {\n${letters.map((row) => `\t{${row}},\n`).join('')}};`],
    ['strings on one line', `const maze = ['${COVE.join("', '")}'];`],
    ['joined strings', `const char* m =\n${COVE.map((row) => `  "${row}\\n"`).join('\n')};`],
    [
      'strings of #',
      `maze = [\n${spelled(COVE, '# SE')
        .map((row) => `  list("${row}"),\n`)
        .join('')}]`,
    ],
    ['a string of many lines', `maze = """\n${COVE.join('\n')}\n"""`],
    [
      'a whole program',
      `#include <cstdio>\nint d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint m[4][6] = {\n{${numbers.join('}, // a row\n{')}}\n};\n${'void f() { puts("a"); }\n'.repeat(30)}`,
    ],
  ])('%s', (_, text) => {
    expect(drawn(text)).toEqual(COVE);
  });

  test('has its faults at their place in the file', () => {
    expect(placesOf(`m = ["${COVE.with(1, 'XS?X X').join('",\n     "')}"]`)).toEqual(['2:9']);
  });
});

test('a route that is drawn in is floor, but a dot off the way is a stray', () => {
  const solved = lines(
    'XXXXXX',
    'XS.X X',
    'X ..EX',
    'XXXXXX',
    '',
    'FREEDOM after 9 ticks: the route takes 4 moves.',
    '6 pops, 0 bites.',
  );
  expect(drawn(solved)).toEqual(COVE);
  expect(drawn(lines('S  ', '.X ', '..E'))).toEqual(['S  ', ' X ', '  E']);
  expect(placesOf(lines(...COVE.with(1, 'XS X.X')))).toEqual(['2:5']);
});

test('a spreadsheet keeps the empty rows and columns that no wall runs along', () => {
  const rows = ['     ', ' SX  ', '  X  ', ' X E ', '     '];
  for (const mark of ',;\t') expect(drawn(lines(...spelled(rows, ['X', '', 'S', 'E'], mark)))).toEqual(rows);
});

test('Unicode’s line separator ends a row', () => {
  expect(drawn(COVE.join('\u2028'))).toEqual(COVE);
});

test('a wrong argument is answered with what to pass', () => {
  const reading = readMaze(lines(...COVE));
  for (const [call, advice] of [
    [() => solve(reading), 'readMaze(text).maze'],
    [() => createRun(lines(...COVE)), 'readMaze(text).maze'],
    [() => solve(reading.maze, 'bfs'), "{ algorithm: 'bfs' }"],
    [() => solve(reading.maze, null), 'an object'],
    [() => readMaze(COVE), "rows.join('\\n')"],
    [() => readMaze([[0, 1]]), 'JSON.stringify(rows)'],
    [() => readMaze(new ArrayBuffer(4)), 'Uint8Array'],
    [() => readMaze(), 'its text'],
    [() => readMaze('01', { wall: 0 }), "{ wall: '0' }"],
    [() => readMaze('01', { start: [1, 1] }), '{ x: 1, y: 2 }'],
    [() => readMaze('01', { symbols: { 0: 'open' } }), "'floor'"],
  ]) {
    expect(call).toThrow(InputError);
    expect(call).toThrow(advice);
  }
  expect([lines(...COVE)].map(readMaze)).toHaveLength(1);
});
