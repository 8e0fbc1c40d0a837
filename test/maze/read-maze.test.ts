import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { MAX_FILE_BYTES } from '../../src/maze/limits.ts';
import { InputError } from '../../src/text/problem.ts';
import { drawn, failure, lines, rowsOf } from './support.ts';

const SAMPLES = [
  lines('Reef', 'XXXXXX', 'XS X X', 'X   EX', 'XXXXXX'),
  lines('X,X,X,X', 'X,S,,X', 'X,,E,X', 'X,X,X,X'),
  lines('3 4', '0 0 1 1', '1 0 0 1', '1 1 0 0'),
  lines('%%%%%%', '%P G.%', '%%%%%%'),
  lines('-@--', '----'),
  lines('+--+--+', '|S |  |', '+  +  +', '|    G|', '+--+--+'),
  lines('type octile', 'height 2', 'width 3', 'map', '..@', 'T..'),
];
const pieces = fc.constantFrom(...'Xx SE#.01259,;\t\n\n\r"+-|o@%PG█🐟\u00a0\0', '```', 'map', '\n\n', '');
const point = fc.record({ x: fc.nat(6), y: fc.nat(4) });
const options = fc.oneof(fc.constant({}), fc.record({ start: point, exit: point, wall: pieces }, { requiredKeys: [] }));

function expectMazeOrClearError(input, settings) {
  try {
    const { maze } = readMaze(input, settings);
    expect(maze.isOpen(maze.start) && maze.exits.length > 0).toBe(true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.problems.length).toSatisfy((count) => count >= 1 && count <= 10);
    expect(error.message).not.toMatch(/undefined|NaN|[^\P{Cc}\n\t]/u);
    const rows = typeof input === 'string' ? input.split(/\r\n?|\n/) : undefined;
    for (const { line, column = 1 } of error.problems) {
      if (rows && line !== undefined) expect(column).toBeLessThanOrEqual(rows[line - 1].length + 1);
    }
  }
}

describe('every input gives a maze or a clear error', () => {
  const edited = fc
    .tuple(fc.constantFrom(...SAMPLES), fc.array(fc.tuple(fc.nat(60), fc.nat(3), pieces), { maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut), sample),
    );

  test.each([
    ['edited mazes', edited],
    ['jumbled symbols', fc.array(pieces, { maxLength: 60 }).map((parts) => parts.join(''))],
    ['any text', fc.string({ unit: 'binary', maxLength: 80 })],
    ['any bytes', fc.uint8Array({ maxLength: 200 })],
  ])('%s', (_, inputs) => {
    fc.assert(fc.property(inputs, options, expectMazeOrClearError), { seed: 1, numRuns: 4000 });
  });
});

describe('limits', () => {
  test.each([
    ['bytes', () => new Uint8Array(MAX_FILE_BYTES + 1), '32 MB'],
    ['columns', () => lines('X'.repeat(16_385), 'XSEX'), '16,384 cells a side'],
    ['rows', () => 'XSEX\n'.repeat(16_385), '16,384 cells a side'],
    ['cells', () => `${'X'.repeat(2300)}\n`.repeat(2300), '5,000,000 cells'],
    ['one endless line', () => '1,'.repeat(MAX_FILE_BYTES / 2), '16,384 cells a side'],
    ['endless lines', () => '#\n'.repeat(MAX_FILE_BYTES / 2), '16,384 cells a side'],
    ['newlines alone', () => '\n'.repeat(MAX_FILE_BYTES), 'empty'],
    ['commas alone', () => ','.repeat(MAX_FILE_BYTES), 'empty'],
  ])('too many %s', (_, input, message) => {
    expect(failure(input()).message).toContain(message);
  });

  test('a maze at the limit of a side is read', () => {
    const rows = ['X'.repeat(16_384), `XS${' '.repeat(16_380)}EX`, 'X'.repeat(16_384)];
    expect(drawn(lines(...rows))).toEqual(rows);
  });

  test('blank lines around a maze do not count against it', () => {
    const blank = '\n'.repeat(20_000);
    const { maze, notes } = readMaze(`${blank}Reef\nXXXX\nXSEX\nXXXX${blank}`);
    expect([rowsOf(maze)[1], notes[0].line]).toEqual(['XSEX', 20_001]);
  });
});
