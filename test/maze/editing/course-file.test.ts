import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { courseFile } from '../../../src/maze/editing/course-file.ts';
import { readMaze } from '../../../src/maze/formats/read-maze.ts';
import { Maze } from '../../../src/maze/maze.ts';
import { anyMaze, fewestMoves, SEEDED } from '../../support/mazes.ts';
import { draftOf } from './support.ts';

const notesOn = (...rows) => courseFile(new Maze(draftOf(...rows))).notes.map(({ message }) => message);

describe('the file for the course', () => {
  it('is an enclosed rectangle with the same way out', () => {
    fc.assert(
      fc.property(anyMaze, (maze) => {
        const { text } = courseFile(maze);
        expect(text).toMatch(/^(X+\n)(X[X SE]*X\n)+\1$/);
        const reading = readMaze(text);
        expect([reading.notes, fewestMoves(reading.maze)]).toEqual([[], fewestMoves(maze)]);
      }),
      SEEDED,
    );
  });

  it('tells of a new border, of several exits and of a size past the limits, and of nothing else', () => {
    expect(notesOn('XXXX', 'XSEX', 'XXXX')).toEqual([]);
    expect(notesOn('SE')).toEqual([expect.stringContaining('wall was added around the edge, so the file is 4 × 3')]);
    expect(notesOn('XXXXX', 'XESEX', 'XXXXX')).toEqual([expect.stringContaining('2 exits')]);
    expect(notesOn('SE'.padEnd(16_384))[1]).toContain('cannot open this file again');
  });
});
