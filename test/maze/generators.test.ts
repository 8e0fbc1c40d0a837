import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/grid/direction.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { MAZE_KINDS } from '../../src/maze/generators/kinds.ts';
import { NO_CELL, WALL } from '../../src/maze/maze.ts';
import { enclose, writeMaze } from '../../src/maze/write-maze.ts';

/** What can be reached from the start, and how many independent loops it has. */
function lookahead(maze) {
  const reached = new Set([maze.start]);
  let steps = 0;
  for (const cell of reached) {
    for (const next of DIRECTIONS.map((direction) => maze.neighbor(cell, direction))) {
      if (next === NO_CELL) continue;
      reached.add(next);
      steps++;
    }
  }
  return { reached: reached.size, loops: steps / 2 - reached.size + 1 };
}

describe.each(Object.keys(MAZE_KINDS))('%s', (kind) => {
  const recipe = { kind, width: 60, height: 41, seed: 5 };

  test('it is enclosed, connected and of exactly the size asked for', () => {
    const side = fc.integer({ min: 3, max: 30 });
    fc.assert(
      fc.property(side, side, fc.nat(), fc.nat(100), (width, height, seed, loops) => {
        fc.pre(width + height > 6);
        const maze = generateMaze({ kind, width, height, seed, loops });
        expect([maze.width, maze.height, maze.exits.length]).toEqual([width, height, 1]);
        expect(enclose(maze)).toBe(maze);
        expect(maze.isExit(maze.start)).toBe(false);
        expect(lookahead(maze).reached).toBe(maze.tiles.filter((tile) => tile !== WALL).length);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('another seed gives another maze', () => {
    expect(generateMaze({ ...recipe, seed: 6 }).tiles).not.toEqual(generateMaze(recipe).tiles);
  });

  test('loops only take walls away', () => {
    const [plain, looped] = [0, 40].map((loops) => generateMaze({ ...recipe, loops }));
    expect(looped.tiles.every((tile, cell) => tile !== WALL || plain.tiles[cell] === WALL)).toBe(true);
    expect(lookahead(looped).loops).toBeGreaterThan(lookahead(plain).loops);
    if (kind !== 'caves') expect(lookahead(plain).loops).toBe(0);
  });

  test('a long, thin maze is no trouble', () => {
    expect(lookahead(generateMaze({ kind, width: 16_384, height: 3, seed: 1 })).reached).toBe(16_382);
  });
});

test('a recipe gives the same maze in every release, since people share seeds', () => {
  const digest = (kind) =>
    createHash('sha256')
      .update(writeMaze(generateMaze({ kind, width: 30, height: 21, seed: 7, loops: 10 })))
      .digest('hex')
      .slice(0, 8);
  expect(Object.keys(MAZE_KINDS).map(digest).join(' ')).toMatchInlineSnapshot(
    `"1bef1113 1636740d 445ccc04 f4bbb6b0 1c8fca96 cd632b3a"`,
  );
});

test.each([
  [{ width: 3, height: 3 }, /too small/],
  [{ height: 2 }, /too small/],
  [{ width: 7.5 }, /whole numbers/],
  [{ width: 3000, height: 3000 }, /5,000,000 cells/],
  [{ seed: -1 }, /seed/],
  [{ loops: 101 }, /percentage/],
  [{ kind: 'toString' }, /no kind/],
])('%j is refused', (change, message) => {
  expect(() => generateMaze({ kind: 'prim', width: 9, height: 9, seed: 1, ...change })).toThrow(message);
});
