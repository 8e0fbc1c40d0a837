import { describe, expect, test } from 'vitest';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { drawn, failure, lines, notesOf, placesOf, rowsOf } from './support.ts';

const COVE = ['XXXXXX', 'XS X X', 'X   EX', 'XXXXXX'];
/** COVE with these symbols for wall, floor, start and exit. */
const cove = (symbols, between = '') =>
  COVE.map((row) => [...row].map((cell) => [...symbols]['X SE'.indexOf(cell)]).join(between));

describe('legends', () => {
  test.each([
    ['# AB', '', 'CS50'],
    ['% P.', '', 'Berkeley'],
    ['@-SE', '', 'CS106B'],
    ['#.SG', '', 'character grid'],
    ['#.sf', '', 'character grid'],
    ['#.RC', ' ', 'character grid'],
    ['# SE', ' ', 'character grid'],
    ['%.SE', '', 'character grid'],
    ['% PF', '', 'character grid'],
    ['█ SE', '', 'character grid'],
    ['🟥⬜🐟🏁', '', 'character grid'],
    ['XOAB', '', 'character grid'],
    ['X.SE', ',', 'character grid'],
    ['WPSE', '', 'character grid'],
    ['*-o$', '', 'character grid'],
    ['#.ex', '', 'character grid'],
    ['# S*', '', 'character grid'],
    ['10SE', '', 'number grid'],
    ['1023', ' ', 'number grid'],
    ['0123', '\t', 'number grid'],
    ['10SE', ' | ', 'number grid'],
    [['1', '0', '-5', '77'], ',', 'number grid'],
    [['  1', '  0', ' 10', '100'], ' ', 'number grid'],
    [['1.0', '0.0', '2.0', '3.0'], ' ', 'number grid'],
  ])('%j, divided by %j, is %s', (symbols, between, name) => {
    for (const above of [[], ['4 6'], ['Level one', '6,4', '']]) {
      const { maze, format } = readMaze(lines(...above, ...cove(symbols, between)));
      expect([rowsOf(maze), format]).toEqual([COVE, name]);
    }
  });

  test.each([
    ['packed', ['1111', '1S01', '10E1', '1111']],
    ['spaced', ['1 1 1 1', '1 S 0 1', '1 0 E 1', '1 1 1 1']],
    ['with a blank floor', ['1111', '1S 1', '1 E1', '1111']],
  ])('the top row of a small number grid with letters, %s, is no size line', (_, rows) => {
    for (const above of [[], ['4 4']])
      expect(drawn(lines(...above, ...rows))).toEqual(['XXXX', 'XS X', 'X EX', 'XXXX']);
  });

  test('the legend is noted', () => {
    expect(notesOf(lines(...cove('#.o*')))).toBe(
      'Legend: "#" is wall, "." is floor, "o" is the start, "*" is the exit.',
    );
  });

  test('known markers count whatever their order', () => {
    expect(drawn(lines('#####', '#G.S#', '#####'))[1]).toBe('XE SX');
  });

  test('Berkeley’s ghosts, capsules and digits are floor, and every dot is an exit', () => {
    expect(drawn(lines('%%%%%%%%', '%.Go1P.%', '%%%%%%%%'))[1]).toBe('XE   SEX');
  });

  test('a CS106B maze runs from corner to corner, even with an open edge', () => {
    expect(drawn(lines('----', '-@@-', '----'))).toEqual(['S   ', ' XX ', '   E']);
    expect(drawn(lines('--', '--'))).toEqual(['S ', ' E']);
  });

  test('a field without walls is all floor', () => {
    expect(drawn(lines('S...', '...G'))).toEqual(['S   ', '   E']);
    expect(drawn(lines('0000', '0000'))).toEqual(['S   ', '   E']);
    expect(drawn(lines('0,0,0,0', '0,S,E,0', '0,0,0,0'))).toEqual(['    ', ' SE ', '    ']);
  });

  test('the wall can be named', () => {
    expect(drawn(lines('1100', '0110', '0011'), { wall: '0' })).toEqual(['S XX', 'X  X', 'XX E']);
  });

  test.each([
    ['one symbol too many', ['######', '#S.?.#', '#...E#', '######'], ['2:4']],
    ['a lone odd symbol', ['-@--', '--!-', '----'], ['2:3']],
    ['a second start', ['######', '#A  A#', '#   B#', '######'], ['2:5']],
    ['a short row where floor is a dot', ['######', '#S..#', '#...E#', '######'], ['2:6']],
    ['a short first row of digits', ['1111', '10001', '10001', '11111'], ['1:5']],
    ['a short first row under a size line', ['3 6', '11111', '000000', '111111'], ['2:6']],
    ['a word in the first row', ['1,1,#REF!,1', '0,0,0,0', '1,1,1,1'], ['1:5']],
    ['two words in the first row', ['about 1,1,1,1', '1,2,3,0', '1,1,1,1', '1,1,1,1'], ['1:1']],
    ['an odd number', ['4,3', '1,1,1,1', '0,0,17,0', '1,1,1,1'], ['3:5']],
  ])('%s is an error with its place', (_, rows, places) => {
    expect(placesOf(lines(...rows))).toEqual(places);
  });
});

describe('without markers', () => {
  test.each([
    ['two openings', ['###.#', '....#', '#####'], ['XXXSX', 'E   X', 'XXXXX']],
    ['two wide openings', ['#..####', '#.....#', '#.....#', '####..#'], ['XS XXXX', 'X     X', 'X     X', 'XXXXE X']],
    ['corners', ['0 0 1', '1 0 0', '0 1 0'], ['S X', 'X  ', ' XE']],
    ['corners, packed', ['0010', '1000', '0010'], ['S X ', 'X   ', '  XE']],
    [
      'corners, where 0 is the border',
      ['1000000', '1111110', '0000010', '0000011', '0000001'],
      ['SXXXXXX', '      X', 'XXXXX X', 'XXXXX  ', 'XXXXXXE'],
    ],
    ['corners, two wide', ['0,1', '0,0', '1,0'], ['SX', '  ', 'XE']],
    ['an opening whose space was stripped', ['#####', '    #', '#', '#####'], ['XXXXX', 'S   X', 'X   E', 'XXXXX']],
    ['an empty line for a corridor', ['####', '', '####'], ['XXXX', 'S  E', 'XXXX']],
  ])('%s', (_, rows, expected) => {
    expect(drawn(lines(...rows))).toEqual(expected);
    expect(notesOf(lines(...rows))).toMatch(/No start or exit is marked/);
  });

  test('starting at the guessed exit turns the way round', () => {
    expect(drawn(lines('####', '....', '####'), { start: { x: 3, y: 1 } })[1]).toBe('E  S');
  });
});

describe('a size line', () => {
  const digits = (size) => Array.from({ length: size }, (_, y) => (y === 1 ? '0' : '1').repeat(size));

  test.each([
    ['10', digits(10)],
    ['11 11', digits(11)],
    ['3x3', digits(3)],
    ['3\n3', digits(3)],
    ['3,3,', digits(3).map((row) => [...row].join(','))],
    ['2 2', ['0 1', '0 0']],
  ])('%j is not a row', (size, rows) => {
    expect(readMaze(lines(size, ...rows)).maze.height).toBe(rows.length);
    expect(notesOf(lines(size, ...rows))).toMatch(/as the size/);
  });

  test('a size that does not fit is noted', () => {
    expect(notesOf(lines('9 6', ...cove('#.SE')))).toMatch(/not the size, which is 6 × 4/);
  });
});

describe('unsettled', () => {
  const about = (error) => error.questions.map((question) => question.about);

  test('missing ends name their flags, and the maze is kept', () => {
    const error = failure(lines('####', '#..#', '####'));
    expect(error.message).toMatch(/--start x,y.*\n.*--exit x,y/);
    expect(error.questions.map((question) => question.message).join()).not.toContain('--');
    expect([about(error), rowsOf(error.draft)[1]]).toEqual([['start', 'exit'], 'X  X']);
  });

  test('one marker is not made up to two', () => {
    expect(about(failure(lines('##.#', '#S.#', '####')))).toEqual(['exit']);
  });

  test('coordinates above the grid are not overruled by a guess', () => {
    expect(about(failure(lines('3 3', '2 0', '0 2', '0 0 1', '1 0 1', '0 0 0')))).toEqual(['start', 'exit']);
  });

  test('an open field is not taken for solid rock', () => {
    const field = lines('S 0 0 0', '0 0 1 0', '0 1 1 0', '0 0 0 E');
    expect(about(failure(field))).toEqual(['legend']);
    expect(failure(field, { start: { x: 2, y: 1 } }).message).toMatch(/on a wall.*\n.*--wall C/);
    expect(drawn(field, { wall: '1' })).toEqual(['S   ', '  X ', ' XX ', '   E']);
  });

  test('an unknown wall is asked for', () => {
    const text = lines('S.~~', '~..~', '~~.E');
    expect(about(failure(text))).toEqual(['legend']);
    expect(failure(text).message).toContain('--wall C');
    expect(drawn(text, { wall: '~' })).toEqual(['S XX', 'X  X', 'XX E']);
  });
});

test.each([
  ['ordinary text', 'template <typename T> class List { int size = 0; };'],
  ['ordinary text', 'The fox swam home.\nIt was late, and the exit was shut.\n\nNobody minded.'],
  ['grid with one symbol', 'hello'],
  ['grid with one symbol', 'Notes on stacks\n\n-----------\n\nPush, then pop.'],
  ['source code', '#include <vector>\nint main() {\n  int x = 1;\n  return x * 2;\n}\n'],
  ['source code', '########\n# setup\n########\nx = 1\nprint(x)\n########\n'],
  ['source code', `import os\nSTEPS = [(0, 1), (1, 0), (0, -1)]\n${'print(STEPS)\n'.repeat(9)}`],
  ['JSON', '{\n  "name": "cove",\n  "size": 4\n}'],
  ['table of each cell', `cell,N,E,S,W\n${[1, 2, 3, 4, 5].map((x) => `"(${x}, 1)",1,0,1,0\n`).join('')}`],
  ['table of each cell', Array.from({ length: 36 }, (_, i) => `${(i / 6) | 0} ${i % 6} 1 0 1 0\n`).join('')],
  ['a trace', '1 1 LOOKING\n1 2 LOOKING\n1 1 BACKTRACK\n2 1 FREEDOM\n'],
  ['a binary file', Uint8Array.from({ length: 600 }, (_, i) => (i * 37) % 251)],
])('what is not a maze is refused as such: %s (%#)', (kind, input) => {
  expect(failure(input).message).toMatch(new RegExp(`^This is not a maze.*${kind}`));
});
