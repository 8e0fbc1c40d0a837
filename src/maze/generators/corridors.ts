import type { Random } from '../../grid/random.ts';
import { WALL } from '../maze.ts';
import { Lattice } from './lattice.ts';
import { shuffle } from './shuffle.ts';

/** Joins the rooms so that exactly one route leads from any to any other. */
export type Carver = (lattice: Lattice, random: Random) => void;

/** The tiles of a maze of corridors. `loops` is the percentage of its inner walls to take down afterwards. */
export function digCorridors(carve: Carver, width: number, height: number, loops: number, random: Random): Uint8Array {
  const lattice = new Lattice((width - 1) >> 1, (height - 1) >> 1);
  carve(lattice, random);
  // Drawn before the loops, so that adding loops leaves the rest of the maze as it was.
  const [extraX, extraY] = [extraLine(width, random), extraLine(height, random)];
  if (loops > 0) {
    const walls = shuffle(lattice.standingWalls(), random);
    for (const wall of walls.subarray(0, Math.ceil((walls.length * loops) / 100))) {
      lattice.join(...lattice.roomsBeside(wall));
    }
  }
  const tiles = new Uint8Array(width * height);
  for (let y = 0, cell = 0; y < height; y++) {
    const row = (y > extraY ? y - 1 : y) * lattice.width;
    for (let x = 0; x < width; x++) tiles[cell++] = lattice.tiles[row + (x > extraX ? x - 1 : x)] ?? WALL;
  }
  return tiles;
}

/**
 * A lattice has an odd size, so for an even one, a line of it is drawn twice.
 * A line of inner walls is best: the corridors that cross it just grow longer, and none grows wider.
 */
function extraLine(size: number, random: Random): number {
  if (size % 2 === 1) return size;
  return size === 4 ? 1 : 2 + 2 * random.below(size / 2 - 2);
}
