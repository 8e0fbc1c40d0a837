import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Maze, WALL } from '../../../src/maze/maze.ts';
import { PACKED_MAZE, packMaze, stampOf } from '../../../src/ui/documents/packed-maze.ts';
import { parse } from '../../../src/ui/documents/schema.ts';

/** No border, and the start is beside an exit. */
const BARE = new Maze({ width: 4, height: 2, tiles: Uint8Array.of(0, 0, 0, 1, 2, 1, 0, 2), start: 0 });
const asJson = (value) => JSON.parse(JSON.stringify(value));
const unpackMaze = (packed) => parse(PACKED_MAZE, packed);

describe('a packed maze', () => {
  it('unpacks to the same tiles, with or without a start', () => {
    const drafts = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 })).chain(([width, height]) =>
      fc.record({
        width: fc.constant(width),
        height: fc.constant(height),
        tiles: fc.uint8Array({ max: 2, minLength: width * height, maxLength: width * height }),
        start: fc.integer({ min: -1, max: width * height - 1 }),
      }),
    );
    fc.assert(
      fc.property(drafts, (draft) => {
        fc.pre(draft.tiles[draft.start] !== WALL);
        expect(unpackMaze(asJson(packMaze(draft)))).toEqual(draft);
      }),
      { seed: 1 },
    );
  });

  it('keeps its kelp, which is part of its stamp, and is refused if that is damaged', () => {
    const kelpy = (cost) => new Maze({ ...BARE, costs: Uint8Array.of(1, cost, 9, 1, 1, 1, 2, 1) });
    const packed = asJson(packMaze(kelpy(5)));
    expect(packed.costs).toBe('15911121');
    expect(new Maze(unpackMaze(packed))).toEqual(kelpy(5));
    expect(new Set([BARE, kelpy(5), kelpy(5), kelpy(6)].map(stampOf)).size).toBe(3);
    for (const costs of ['1591112', '10911121', '1591112é', null, 5])
      expect(() => unpackMaze({ ...packed, costs })).toThrow(/missing or damaged/);
  });

  it('is refused by its size alone if that is past the limit', () => {
    expect(() => unpackMaze({ width: 16_000, height: 16_000, start: 0, tiles: '' })).toThrow(
      /the limit is 5,000,000 cells/,
    );
  });

  it('is made only once', () => {
    expect(packMaze(BARE)).toBe(packMaze(BARE));
  });
});
