import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { EXIT, Maze, OPEN, WALL } from '../../src/maze/maze.ts';

export const SIDES = [513, 1025, 2049];

export const perfectMaze = (width, height = width, seed = 1) =>
  generateMaze({ kind: 'backtracker', width, height, seed });

export function openField(width, height = width) {
  const tiles = new Uint8Array(width * height).fill(WALL);
  for (let y = 1; y < height - 1; y++) tiles.fill(OPEN, y * width + 1, (y + 1) * width - 1);
  tiles[tiles.length - width - 2] = EXIT;
  return new Maze({ width, height, tiles, start: width + 1 });
}

/** Both run from the top-left to the bottom-right corner. */
export const GRIDS = { 'perfect maze': perfectMaze, 'open field': openField };
