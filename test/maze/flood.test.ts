import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { verdictOf } from '../../src/maze/editing/verdict.ts';
import { Flood } from '../../src/maze/flood.ts';
import { anyMaze, fewestMoves, SEEDED } from '../support/mazes.ts';
import { draftOf } from './editing/support.ts';

function flooded(draft, spent = undefined) {
  const flood = new Flood(draft, spent);
  while (!flood.isDone) flood.advance(3);
  return flood;
}

describe('the flood', () => {
  it('finds a shortest route, slice by slice and in the memory of the flood before', () => {
    let spent = flooded(draftOf('SE'));
    fc.assert(
      fc.property(anyMaze, (maze) => {
        spent = flooded(maze, flooded(maze, spent));
        const moves = spent.traceRoute((cell, previous) => {
          expect([maze.distance(cell, previous), maze.isOpen(previous)]).toEqual([1, true]);
        });
        expect(spent.exitsReached > 0 ? moves : null).toBe(fewestMoves(maze));
      }),
      SEEDED,
    );
  });

  it.each([
    [['SE'], 'The exit can be reached in 1 move'],
    [['XS', 'EX'], 'The exit cannot be reached'],
    [['E  S EXE'], '2 of 3 exits can be reached, the nearest in 2 moves'],
    [['EXSXE'], 'No exit can be reached'],
    [['X E'], 'There is no start yet'],
    [['X S'], 'There is no exit yet'],
  ])('says of %j: %s', (rows, text) => {
    expect(verdictOf(flooded(draftOf(...rows))).text).toBe(text);
  });

  it('gives no verdict before it is done', () => {
    expect(verdictOf(new Flood(draftOf('S E'))).text).toBe('Looking for a way out…');
  });
});
