// Maps like the families in the Moving AI benchmarks.
import { Random } from '../../src/grid/random.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { NO_CELL, OPEN, WALL } from '../../src/maze/maze.ts';
import { perfectMaze } from './grids.ts';

const SIDE = 512;

function mapOf(isWall) {
  const tileOf = (_, cell) => (isWall(cell % SIDE, Math.floor(cell / SIDE)) ? WALL : OPEN);
  return { width: SIDE, height: SIDE, tiles: Uint8Array.from({ length: SIDE * SIDE }, tileOf), start: NO_CELL };
}

function scattered(percent) {
  const random = new Random(1);
  return mapOf(() => random.below(100) < percent);
}

/** Square rooms, with a door in most walls. */
function rooms(size) {
  const random = new Random(1);
  const map = mapOf((x, y) => x % size === 0 || y % size === 0);
  for (let y = 0; y < SIDE; y += size) {
    for (let x = 0; x < SIDE; x += size) {
      for (const along of [1, SIDE]) {
        if (random.below(10) < 8) map.tiles[y * SIDE + x + along * (1 + random.below(size - 1))] = OPEN;
      }
    }
  }
  return map;
}

/** A perfect maze with thin walls and wide corridors. */
function corridors(width) {
  const lattice = (at) => 2 * Math.floor(at / (width + 1)) + Math.sign(at % (width + 1));
  const maze = perfectMaze(lattice(SIDE - 1) + 2);
  return mapOf((x, y) => maze.isWall({ x: lattice(x), y: lattice(y) }));
}

/** Caves enlarged, like a game's level. */
function caves(zoom) {
  const maze = generateMaze({ kind: 'caves', width: SIDE / zoom + 1, height: SIDE / zoom + 1, seed: 1 });
  return mapOf((x, y) => maze.isWall({ x: Math.floor(x / zoom), y: Math.floor(y / zoom) }));
}

export const MAPS = {
  '20% scattered walls': () => scattered(20),
  'rooms of 32': () => rooms(32),
  'corridors of 15': () => corridors(15),
  caves: () => caves(4),
};
