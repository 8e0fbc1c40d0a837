import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { courseFile } from '../../src/maze/editing/course-file.ts';
import { exampleNamed } from '../../src/maze/examples.ts';
import { Flood } from '../../src/maze/flood.ts';
import { readMaze, readMazeAndSymbols } from '../../src/maze/formats/read-maze.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { MAZE_KINDS } from '../../src/maze/generators/kinds.ts';
import { isSameMaze, OPEN } from '../../src/maze/maze.ts';
import { enclose, withoutKelp } from '../../src/maze/write-maze.ts';
import { drawn, failure, lines, notesOf, placesOf, rowsOf } from './support.ts';

const BED = ['XXXXXXX', 'XS 59 X', 'X2X  EX', 'XXXXXXX'];
const mazeOf = (...rows) => readMaze(lines(...rows)).maze;

/** Enclosed rows, from a little kelp to nothing else. */
const kelpRows = fc
  .tuple(
    fc.integer({ min: 2, max: 12 }),
    fc.integer({ min: 2, max: 8 }),
    fc.constantFrom('X     27', 'X 23456789', '59', ' 5', 'XX 99'),
  )
  .chain(([width, height, symbols]) =>
    fc
      .tuple(
        fc.array(fc.constantFrom(...symbols), { minLength: width * height, maxLength: width * height }),
        fc.uniqueArray(fc.nat(width * height - 1), { minLength: 2, maxLength: 2 }),
      )
      .map(([cells, [start, exit]]) => {
        const text = cells.with(start, 'S').with(exit, 'E').join('');
        const inside = Array.from({ length: height }, (_, y) => `X${text.slice(y * width, (y + 1) * width)}X`);
        return ['X'.repeat(width + 2), ...inside, 'X'.repeat(width + 2)];
      }),
  );

describe('digits in the aquarium format', () => {
  test('are what a cell costs, with no note, and 1 is water', () => {
    const { maze, format, notes } = readMaze(lines(...BED));
    expect([8, 9, 10, 11, 15, 19].map((cell) => maze.costOf(cell))).toEqual([1, 1, 5, 9, 2, 1]);
    expect([maze.hasKelp, format, notes]).toEqual([true, 'aquarium', []]);
    expect(mazeOf('XXXXXX', 'XS1 EX', 'XXXXXX').hasKelp).toBe(false);
    expect(placesOf(lines('XXXXXXX', 'XS 0 EX', 'X 5   X', 'XXXXXXX'))).toEqual(['2:4']);
  });

  test.each([
    ['bytes', (rows) => Buffer.from(lines(...rows))],
    ['text', (rows) => lines(...rows)],
    ['CRLF in lower case', (rows) => rows.join('\r\n').toLowerCase()],
    ['a title and an indent', (rows) => lines('Kelp forest', '', ...rows.map((row) => `   ${row}`))],
    ['a size line', (rows) => lines(`${rows.length} ${rows[0].length}`, ...rows)],
    ['a spreadsheet', (rows) => lines(...rows.map((row) => [...row].map((cell) => cell.trim()).join(',')))],
  ])('come back as they were written, from %s', (_, write) => {
    fc.assert(
      fc.property(kelpRows, (rows) => void expect(drawn(write(rows))).toEqual(rows)),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each([
    [['S 55 ', ' X99 ', '  X E']],
    [['99999', '9S X9', '9X E9', '99999']],
    [[' 22 2', 'SXX E', ' 34 5']],
    [['234 5', 'SXX E', '  7 8']],
    [['XXXXXX', 'XS X E', 'X 7  8', '  77 8']],
  ])('are kelp on an open edge too: %j', (rows) => {
    expect(drawn(lines(...rows))).toEqual(rows);
  });

  test('are figures beyond a wall, or if they give the size, however well they line up', () => {
    expect(drawn(lines('1 1 5 1', 'XXXXXXX', 'XS 5 EX', 'XXXXXXX'))).toEqual(['XXXXXXX', 'XS 5 EX', 'XXXXXXX']);
    expect(drawn(lines('3 3', 'S X', 'X X', 'X E'))).toHaveLength(3);
  });

  test('keep their meaning in other grids', () => {
    expect(drawn(lines('11111', '12031', '11111'))).toEqual(['XXXXX', 'XS EX', 'XXXXX']);
    expect(drawn(lines('XXXXXXX', 'X21113X', 'XXXXXXX'))).toEqual(['XXXXXXX', 'XS   EX', 'XXXXXXX']);
    expect(drawn(lines('888888', '8S  E8', '888888'))).toEqual(['XXXXXX', 'XS  EX', 'XXXXXX']);
    expect(drawn(lines('%%%%%%%', '%P 3 .%', '%%%%%%%'))).toEqual(['XXXXXXX', 'XS   EX', 'XXXXXXX']);
    expect(placesOf(lines('#######', '#S.5.E#', '#######'))).toEqual(['2:4']);
  });

  test('give way to an end that is put on them', () => {
    const rows = drawn(lines(...BED), { start: { x: 3, y: 1 }, exit: { x: 4, y: 1 } });
    expect(rows).toEqual(['XXXXXXX', 'X  SE X', 'X2X   X', 'XXXXXXX']);
    expect(readMaze(lines('XXXXXX', 'XS 9EX', 'XXXXXX'), { exit: { x: 3, y: 1 } }).maze.hasKelp).toBe(false);
  });

  test('stay beside a route of dots', () => {
    expect(drawn(lines('XXXXXX', 'XS55EX', 'X....X', 'X 7  X', 'XXXXXX'))).toEqual([
      'XXXXXX',
      'XS55EX',
      'X    X',
      'X 7  X',
      'XXXXXX',
    ]);
  });
});

describe('a symbol with a cost', () => {
  const MARSH = lines('#######', '#S,~~,#', '#,,^,E#', '#######');

  test('is kelp, and the rest of the legend is still worked out', () => {
    const options = { symbols: { '~': 4, '^': 9 } };
    expect(drawn(MARSH.replaceAll(',', '+'), options)).toEqual(['XXXXXXX', 'XS 44 X', 'X  9 EX', 'XXXXXXX']);
    expect(notesOf(MARSH.replaceAll(',', '.'), options)).toContain('"~" costs 4, "^" costs 9');
  });

  test('works in a number grid, a Moving AI map and the aquarium format', () => {
    expect(drawn(lines('0 5 1', '1 20 0'), { symbols: { 5: 5, 20: 9 } })).toEqual(['S5X', 'X9E']);
    const ends = { start: { x: 0, y: 0 }, exit: { x: 3, y: 0 } };
    expect(
      drawn(lines('type octile', 'height 1', 'width 4', 'map', '.SW.'), { ...ends, symbols: { S: 3, W: 8 } }),
    ).toEqual(['S38E']);
    expect(drawn(lines(...BED), { symbols: { 5: 2, 9: 'wall', 2: 1 } })).toEqual([
      'XXXXXXX',
      'XS 2X X',
      'X X  EX',
      'XXXXXXX',
    ]);
  });

  test('is in the table, which reads the same when it is given back', () => {
    const { table } = readMazeAndSymbols(lines(...BED));
    const symbols = Object.fromEntries(table.symbols.map(({ symbol, role }) => [symbol, role]));
    expect(symbols).toMatchObject({ 2: 2, 5: 5, 9: 9, X: 'wall' });
    expect(drawn(lines(...BED), { symbols })).toEqual(BED);
  });

  test.each([0, 10, 2.5, -1, '5', Number.NaN])('is refused if that is %j', (cost) => {
    expect(failure(MARSH, { symbols: { '~': cost } }).message).toContain('a cost from 1 to 9');
  });
});

test('mazes that differ only in kelp are not the same', () => {
  const maze = mazeOf(...BED);
  expect(isSameMaze(maze, mazeOf(...BED))).toBe(true);
  expect(isSameMaze(maze, mazeOf(...BED.map((row) => row.replace('5', '6'))))).toBe(false);
  expect([isSameMaze(maze, withoutKelp(maze)), isSameMaze(withoutKelp(maze), maze)]).toEqual([false, false]);
});

test('a new border keeps the kelp in its place, and the course’s file has water there and says so', () => {
  const maze = mazeOf('S5 ', 'XX7', 'E  ');
  expect(rowsOf(enclose(maze))).toEqual(['XXXXX', 'XS5 X', 'XXX7X', 'XE  X', 'XXXXX']);
  const { text, notes } = courseFile(maze);
  expect(text).toBe(lines('XXXXX', 'XS  X', 'XXX X', 'XE  X', 'XXXXX'));
  expect(notes.at(-1).message).toContain('has no kelp');
});

function floodOf(draft) {
  const flood = new Flood(draft);
  while (!flood.isDone) flood.advance(5);
  return flood;
}

test('a flood finds the cost that relaxing every cell again and again does, and a route of that cost', () => {
  const agrees = (rows) => {
    const maze = mazeOf(...rows);
    const best = Array.from(maze.tiles, (_, cell) => (cell === maze.start ? 0 : Number.POSITIVE_INFINITY));
    for (const _ of best) {
      for (const cell of best.keys()) {
        if (!maze.isOpen(cell)) continue;
        const beside = [-1, 1, -maze.width, maze.width].map((step) => best[cell + step]);
        best[cell] = Math.min(best[cell], Math.min(...beside) + maze.costOf(cell));
      }
    }
    const flood = floodOf(maze);
    let traced = 0;
    flood.traceRoute((cell) => {
      traced += maze.costOf(cell);
    });
    const wanted = best[maze.exits[0]];
    expect([flood.exitsReached, flood.routeCost, traced]).toEqual(
      Number.isFinite(wanted) ? [1, wanted, wanted] : [0, 0, 0],
    );
  };
  fc.assert(fc.property(kelpRows, agrees), { seed: 2 });
});

test('in the kelp forest the shortest route is not the cheapest', () => {
  const { maze } = readMaze(exampleNamed('kelp_forest.txt').text);
  expect([floodOf(withoutKelp(maze)).traceRoute(), floodOf(maze).traceRoute()]).toEqual([18, 28]);
});

describe('generated kelp', () => {
  test.each(Object.keys(MAZE_KINDS))('covers its share of the water of %s, and moves no wall', (kind) => {
    const recipe = { kind, width: 61, height: 31, seed: 4, loops: 10 };
    const plain = generateMaze(recipe);
    expect([plain.hasKelp, generateMaze({ ...recipe, kelp: 0 }).hasKelp]).toEqual([false, false]);
    const water = plain.tiles.filter((tile) => tile === OPEN).length - 1;
    for (const kelp of [10, 40, 100]) {
      const maze = generateMaze({ ...recipe, kelp });
      expect(isSameMaze(withoutKelp(maze), plain)).toBe(true);
      expect(isSameMaze(maze, generateMaze({ ...recipe, kelp }))).toBe(true);
      expect(Math.round((100 * maze.costs.filter((cost) => cost > 1).length) / water)).toBe(kelp);
      expect(new Set(maze.costs).size).toBe(9);
    }
  });

  test.each([-1, 101, Number.NaN])('is refused at %d%%', (kelp) => {
    expect(() => generateMaze({ kind: 'prim', width: 9, height: 9, seed: 1, kelp })).toThrow(
      /Kelp must be a percentage/,
    );
  });
});
