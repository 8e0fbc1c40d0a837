import fc from 'fast-check';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { EXIT, Maze, OPEN, WALL } from '../../src/maze/maze.ts';

export const mazeOf = (...rows) => readMaze(rows.join('\n')).maze;

/** Fixed, so that a property that fails does so every time. */
export const SEEDED = { seed: 20, numRuns: 150 };

/** Small grids with or without a border, with rooms, loops, sealed parts and up to twelve exits. */
export const anyMaze = fc
  .record({ width: fc.integer({ min: 2, max: 11 }), height: fc.integer({ min: 1, max: 11 }), walls: fc.nat(4) })
  .chain(({ width, height, walls }) => {
    const cells = width * height;
    const cell = fc.noBias(fc.nat(cells - 1));
    const ends = fc.oneof(
      { weight: 4, arbitrary: fc.uniqueArray(cell, { minLength: 2, maxLength: 2 }) },
      { weight: 1, arbitrary: fc.uniqueArray(cell, { minLength: Math.min(cells, 10), maxLength: 13 }) },
    );
    const rolls = fc.array(fc.noBias(fc.nat(9)), { minLength: cells, maxLength: cells });
    return fc.tuple(rolls, ends).map(([rolled, [start, ...exits]]) => {
      const tiles = Uint8Array.from(rolled, (roll) => (roll < walls ? WALL : OPEN));
      tiles[start] = OPEN;
      for (const exit of exits) tiles[exit] = EXIT;
      return new Maze({ width, height, tiles, start });
    });
  });

/** The fewest moves to an exit, or null. It floods the grid, and shares no code with the explorer. */
export function fewestMoves({ width, height, tiles, start }) {
  const seen = new Set([start]);
  let ring = [start];
  for (let moves = 0; ring.length > 0; moves++) {
    if (ring.some((cell) => tiles[cell] === EXIT)) return moves;
    ring = ring.flatMap((cell) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const around = [
        x > 0 && cell - 1,
        x < width - 1 && cell + 1,
        y > 0 && cell - width,
        y < height - 1 && cell + width,
      ];
      return around.filter((next) => next !== false && tiles[next] !== WALL && !seen.has(next) && seen.add(next));
    });
  }
  return null;
}
