import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blankMaze, resize } from '../../../src/maze/editing/reshape.ts';
import { Maze } from '../../../src/maze/maze.ts';
import { enclose } from '../../../src/maze/write-maze.ts';
import { anyMaze, SEEDED } from '../../support/mazes.ts';
import { draftOf, rowsOf } from './support.ts';

const ROOM = draftOf('XXXXXX', 'XS X X', 'X   EX', 'XXXXXX');

describe('a blank maze', () => {
  it('always has room for both ends', () => {
    expect(rowsOf(blankMaze(5, 4))).toEqual(['XXXXX', 'XS  X', 'X  EX', 'XXXXX']);
    expect(rowsOf(blankMaze(1, 1))).toEqual(['XXXX', 'XSEX', 'XXXX']);
  });
});

describe('resizing', () => {
  it('moves the border out', () => {
    expect(rowsOf(resize(ROOM, 8, 5))).toEqual(['XXXXXXXX', 'XS X   X', 'X   E  X', 'X      X', 'XXXXXXXX']);
  });

  it('brings in an end that would be cut off', () => {
    expect(rowsOf(resize(ROOM, 5, 3))).toEqual(['XXXXX', 'XS EX', 'XXXXX']);
    expect(rowsOf(resize(draftOf('XXXXX', 'XE SX', 'XXXXX'), 4, 3))).toEqual(['XXXX', 'XESX', 'XXXX']);
  });

  it('keeps a door in the border', () => {
    expect(rowsOf(resize(draftOf('XXXXX', 'XS  E', 'XXXXX'), 7, 3))).toEqual(['XXXXXXX', 'XS    E', 'XXXXXXX']);
  });

  it('adds no border to a maze without one', () => {
    expect(rowsOf(resize(draftOf('S X', '  E'), 4, 2))).toEqual(['S X ', '  E ']);
  });

  it('keeps an enclosed maze enclosed, with its start', () => {
    const side = fc.integer({ min: 3, max: 15 });
    fc.assert(
      fc.property(anyMaze, side, side, (maze, width, height) => {
        const resized = resize(enclose(maze), width, height);
        expect(enclose(resized)).toBe(resized);
        expect(rowsOf(resized).map(({ length }) => length)).toEqual(Array(height).fill(width));
        expect(resized.tiles[resized.start]).toBe(0);
      }),
      SEEDED,
    );
  });

  it('refuses a size that is too small or past a limit', () => {
    expect(() => resize(new Maze(ROOM), 2, 4)).toThrow('at least 3');
    expect(() => resize(ROOM, 20_000, 4)).toThrow('16,384 cells a side');
    expect(() => resize(ROOM, 3000, 3000)).toThrow('5,000,000 cells');
  });
});
