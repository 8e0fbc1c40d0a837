import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AmbiguousMazeError } from '../../src/maze/ambiguous.ts';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { drawn, failure, lines, notesOf, placesOf, rowsOf } from './support.ts';

const REEF = ['XXXXXXX', 'XS X  X', 'X  X XX', 'XX   EX', 'XXXXXXX'];
const withRow = (y, row) => REEF.with(y, row);
const separated = (mark) => (rows) => rows.map((row) => [...row].map((cell) => cell.trim()).join(mark));

test('a clean file gives its maze and no note', () => {
  const { maze, format, notes } = readMaze(lines(...REEF));
  expect([rowsOf(maze), format, notes]).toEqual([REEF, 'aquarium', []]);
});

test('any mixture of sloppy habits gives the same maze', () => {
  const keep = (rows) => rows;
  const habit = (...changes) => fc.constantFrom(keep, ...changes);
  const each = (change) => (rows) => rows.map(change);
  const above = (...texts) => texts.map((text) => (rows) => [text, ...rows]);
  const habits = fc.tuple(
    habit(
      each((row) => row.toLowerCase()),
      each((row, y) => (y % 2 ? row.toLowerCase() : row)),
    ),
    habit(
      ...[',', ';', '\t', ', '].map(separated),
      each((row) => [...row].map((cell) => `"${cell}"`).join(',')),
      each((row) => row.replaceAll(' ', '\u00a0')),
    ),
    habit(...['  ', '\t'].map((indent) => each((row) => indent + row))),
    habit(
      each((row, y) => row + ' '.repeat(y % 3)),
      each((row) => `${row}\t`),
    ),
    habit((rows) => rows.flatMap((row) => [row, ''])),
    habit(...above('', '  ')),
    habit(...above('Reef', 'Maze 2', '# The exit, next to six boxes', 'maze.txt', 'X = wall, S = start', 'Q1', '迷宫')),
    habit((rows) => ['```text', ...rows, '```']),
    habit((rows) => ['', ...rows, '', ' ']),
  );
  const encodings = fc.constantFrom(
    keep,
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  );
  const recipes = fc.record({
    kind: fc.constantFrom('prim', 'caves'),
    width: fc.integer({ min: 4, max: 14 }),
    height: fc.integer({ min: 3, max: 9 }),
    seed: fc.nat(99),
  });
  const ends = fc.constantFrom('\n', '\r\n', '\r');
  fc.assert(
    fc.property(recipes, habits, ends, encodings, (recipe, changes, end, encode) => {
      const clean = rowsOf(generateMaze(recipe));
      const text = changes.reduce((rows, change) => change(rows), clean).join(end);
      const { maze, format } = readMaze(encode(text));
      expect([format, rowsOf(maze)], JSON.stringify(text)).toEqual(['aquarium', clean]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  ['empty rows and columns of a spreadsheet', [',,,,,,,,', ...separated(',')(REEF).map((row) => `,${row},`), ',,']],
  ['a first line that lost its indentation', REEF.map((row, y) => (y === 0 ? row : `    ${row}`))],
  ['a space after every cell', REEF.map((row) => [...row].join(' '))],
  ['text around a fence', ['Try this:', '```', ...REEF, '```', 'Good luck!']],
  ['an underlined title', ['Reef', '====', ...REEF]],
  ['an underline as wide as the maze', ['My reef', '=======', ...REEF]],
  ['a title of the maze’s own letters', ['Ex 1', ...REEF]],
  ['a title among walls', ['XXX MAZE XXX', '', ...REEF]],
  [
    'a Markdown table',
    separated(' | ')(REEF)
      .map((row) => `| ${row} |`)
      .toSpliced(1, 0, `${'|---'.repeat(7)}|`),
  ],
  ['a size line', ['5 7', ...REEF]],
  ['a caption below', [...REEF, '', 'drawn on Monday']],
])('it reads %s', (_, rows) => {
  expect(drawn(lines(...rows))).toEqual(REEF);
});

test('a skipped title is noted', () => {
  expect(readMaze(lines('', 'Reef', ...REEF)).notes).toEqual([{ message: 'Skipped the text "Reef".', line: 2 }]);
});

test('double spacing is noted', () => {
  expect(notesOf(REEF.join('\n\n'))).toBe('Skipped the blank line after each row.');
});

test.each([
  ['an end alone in its row', ['S   ', '    ', ' XX ', 'X  E']],
  ['one wall to a row', ['S   ', '   X', '   X', '   E']],
  ['an empty row between two others', ['S X ', '    ', ' X E']],
  ['an open first column below the start', ['SX X ', ' X   ', ' X  E']],
  ['a staircase', ['SX  ', '  X ', '   E']],
  ['walls in every other column', ['X X', 'S E', 'X X']],
])('an open field with %s keeps every row and column', (_, rows) => {
  for (const cells of [rows, ...[',', '\t'].map((mark) => separated(mark)(rows))]) {
    expect(drawn(lines(...cells))).toEqual(rows);
  }
});

test('a gap in the border is a note with its place', () => {
  const rows = withRow(2, 'X  X   ');
  expect(drawn(lines(...rows))).toEqual(rows);
  expect(readMaze(lines(...rows)).notes).toMatchObject([{ line: 3, column: 7 }]);
  expect(notesOf(lines(...withRow(0, 'XXX XXX')))).toMatch(/gap/);
});

test('several exits are allowed', () => {
  expect(readMaze(lines(...withRow(1, 'XS X EX'))).maze.exits).toEqual([12, 26]);
  expect(readMaze(lines('XXXXXXXX', 'XSEEEEEX', 'XXXXXXXX')).maze.exits).toHaveLength(5);
});

test.each([
  ['two openings', ['X XXX', 'X   X', 'XXX X'], ['XSXXX', 'X   X', 'XXXEX']],
  ['an opening whose spaces were stripped', ['X XXX', 'X', 'XXXXX'], ['XSXXX', 'X   E', 'XXXXX']],
  ['A and B', ['XXXXX', 'XB AX', 'XXXXX'], ['XXXXX', 'XE SX', 'XXXXX']],
  ['S and G', ['XXXXX', 'XS GX', 'XXXXX'], ['XXXXX', 'XS EX', 'XXXXX']],
  ['2 and 3', ['XXXXX', 'X3 2X', 'XXXXX'], ['XXXXX', 'XE SX', 'XXXXX']],
  ['two odd symbols', ['XXXXX', '+   -', 'XXXXX'], ['XXXXX', 'S   E', 'XXXXX']],
])('walls of X with %s are read as walls of # are', (_, rows, expected) => {
  for (const wall of 'X#') expect(drawn(lines(...rows).replaceAll('X', wall))).toEqual(expected);
});

describe('errors', () => {
  test.each(['', '\n\n', ' \t\r\n', '\ufeff', ',,,\n,,,\n'])('%j is empty', (text) => {
    expect(failure(text).message).toBe('The file is empty.');
  });

  test('a missing end is asked for, and an opening is not taken in its place', () => {
    const error = failure(lines('XSXXX', 'X   X', 'XXX X'));
    expect(error.message).toMatch(/no exit.*--exit/);
    expect(error).toBeInstanceOf(AmbiguousMazeError);
  });

  test.each([
    ['a second start', withRow(2, 'X SX XX'), ['3:3']],
    ['a short row', withRow(2, 'X  X X'), ['3:7']],
    ['a long row', withRow(2, 'X  X  XX'), ['3:8']],
    ['a long row among padded ones', withRow(2, 'X  X  XX').map((row) => row.padEnd(12)), ['3:8']],
    ['a short first row', withRow(0, 'XXXXX'), ['1:6']],
    ['a short last row', withRow(4, 'XXX'), ['5:4']],
    ['an empty line', REEF.toSpliced(2, 0, ''), ['3:1']],
    ['a stray character', withRow(2, 'X ?X XX'), ['3:3']],
    ['a stray in the first row', withRow(0, 'XX#XXXX'), ['1:3']],
    ['a word in the first row', withRow(0, 'XXcatXX'), ['1:3', '1:4', '1:5']],
    ['a stray in the last row', withRow(4, 'XXXXXXZ'), ['5:7']],
    ['a tab', withRow(2, 'X \tX XX'), ['3:3']],
    ['a stray under a title, indented', ['Reef', '', ...withRow(2, 'X ?X XX').map((row) => `  ${row}`)], ['5:5']],
    ['a stray in a spreadsheet', separated(', ')(withRow(2, 'X ?X XX')), ['3:6']],
    ['a short row in a spreadsheet', separated(';')(withRow(2, 'X  X X')), ['3:9']],
    ['several faults', ['XXXXXXX', 'XS X ?X', 'X SX X', 'XX    X', 'XXXXXXX'], ['', '2:6', '3:3', '3:7']],
  ])('%s has its place', (_, rows, places) => {
    expect(placesOf(lines(...rows))).toEqual(places);
  });

  test('the wording names the cause', () => {
    expect(failure(lines(...withRow(2, 'X\u200bSX X'))).message.split('\n')).toEqual([
      '3:2: Unexpected character U+200B: a cell is X (wall), a space, a digit from 1 to 9 (its cost), S (start) or E (exit).',
      '3:3: This is a second start. The first is at line 2, column 2.',
      '3:7: This row is 6 cells wide, but the maze is 7 wide.',
    ]);
  });

  test('many different strays are still errors with a place', () => {
    expect(placesOf(lines('XXXXXXXXX', 'XS ?!&= X', 'X ~^<> EX', 'XXXXXXXXX'))).toHaveLength(8);
  });

  test('only the first ten are reported', () => {
    const wall = 'X'.repeat(30);
    const places = placesOf(lines(wall, `XS${'?'.repeat(12).padEnd(26)}EX`, wall));
    expect(places).toEqual(Array.from({ length: 10 }, (_, i) => `2:${i + 3}`));
  });
});

describe('overrides', () => {
  test('they move the ends', () => {
    const rows = drawn(lines(...REEF), { start: { x: 5, y: 1 }, exit: { x: 1, y: 2 } });
    expect(rows).toEqual(['XXXXXXX', 'X  X SX', 'XE X XX', 'XX    X', 'XXXXXXX']);
  });

  test('they supply a missing end', () => {
    expect(drawn(lines(...withRow(1, 'X  X  X')), { start: { x: 1, y: 1 } })).toEqual(REEF);
  });

  test.each([
    [{ start: { x: 7, y: 1 } }, 'The start (7,1) is outside the maze, which has 7 columns and 5 rows'],
    [{ exit: { x: 1.5, y: 1 } }, 'The exit (1.5,1) is outside'],
    [{ exit: { x: 3, y: 1 } }, 'The exit (3,1) is on a wall'],
    [{ wall: '#' }, 'The wall cannot be "#"'],
  ])('%j is refused', (options, message) => {
    expect(failure(lines(...REEF), options).message).toContain(message);
  });
});
