import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTyped } from '../../../src/maze/editing/typed-text.ts';
import { isSameMaze } from '../../../src/maze/maze.ts';
import { writeMaze } from '../../../src/maze/write-maze.ts';
import { parse } from '../../../src/ui/documents/schema.ts';
import { contentOfDrawing, DRAWING_KIND } from '../../../src/ui/editor/drawing-document.ts';
import { anyMaze, SEEDED } from '../../support/mazes.ts';
import { rowsOf } from './support.ts';

describe('typed text', () => {
  it('gives back exactly the draft that was written, with or without a border', () => {
    fc.assert(
      fc.property(anyMaze, (maze) => {
        expect(isSameMaze(readTyped(writeMaze(maze)).draft, maze)).toBe(true);
      }),
      SEEDED,
    );
  });

  it('needs no start or exit', () => {
    const { draft, typed } = readTyped('xxx\nx x\n');
    expect([rowsOf(draft), typed.errors]).toEqual([['XXX', 'X X'], []]);
  });

  it('places each error, and still has a picture', () => {
    const { draft, typed } = readTyped('XXXXXX\nXS?SEX\nXXXXX\nXXXXXX\n');
    expect(typed.errors.map(({ line, column }) => `${line}:${column}`)).toEqual(['2:3', '2:4', '3:6']);
    expect(rowsOf(draft)).toEqual(['XXXXXX', 'XS  EX', 'XXXXX ', 'XXXXXX']);
  });

  it('may be in another format', () => {
    const { draft, typed } = readTyped('#####\n#A B#\n#####');
    expect(rowsOf(draft)).toEqual(['XXXXX', 'XS EX', 'XXXXX']);
    expect(typed.notes[0].message).toContain('"#" is wall');
  });

  it('has no picture past the limits', () => {
    const { draft, typed } = readTyped('X'.repeat(20_000));
    expect(draft).toBeUndefined();
    expect(typed.errors[0].message).toContain('16,384');
  });

  it('has a picture whatever is typed', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'XXXX  SE#.01\n\n\t,🐟'), maxLength: 60 }), (text) => {
        const { width, height, tiles, start } = readTyped(text).draft;
        expect(tiles.length).toBe(width * height);
        expect(tiles.length).toBeGreaterThan(0);
        expect(tiles[start] ?? 0).toBe(0);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

it('a stored drawing keeps its maze, even if its text would now be read as another', () => {
  const { draft } = readTyped('XXXX\nS  E\n');
  const text = ',X,X,X,X\n,S,,,E\n';
  const content = contentOfDrawing({ draft, isEdited: true, typed: { text } });
  const version = parse(DRAWING_KIND.schema, { name: 'mine', content }).content;
  expect([rowsOf(version.draft), version.typed.text, version.typed.errors]).toEqual([['XXXX', 'S  E'], text, []]);
});
