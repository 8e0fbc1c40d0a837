import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { EXIT, Maze, OPEN, WALL } from '../../src/maze/maze.ts';

export const SIDES = [513, 1025, 2049];

/** Both run from the top-left to the bottom-right corner. */
export const GRIDS = {
  'perfect maze': (side) => generateMaze({ kind: 'backtracker', width: side, height: side, seed: 1 }),
  'open field'(side) {
    const tiles = new Uint8Array(side * side).fill(WALL);
    for (let y = 1; y < side - 1; y++) tiles.fill(OPEN, y * side + 1, (y + 1) * side - 1);
    tiles[tiles.length - side - 2] = EXIT;
    return new Maze({ width: side, height: side, tiles, start: side + 1 });
  },
};
