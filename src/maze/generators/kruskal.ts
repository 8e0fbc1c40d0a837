import type { Random } from '../../grid/random.ts';
import { DisjointSets } from './disjoint-sets.ts';
import type { Lattice } from './lattice.ts';
import { shuffle } from './shuffle.ts';

/** Tries the walls in random order, and takes down each one whose two sides are not yet connected. */
export function kruskal(lattice: Lattice, random: Random): void {
  const connected = new DisjointSets(lattice.roomCount);
  for (const wall of shuffle(lattice.standingWalls(), random)) {
    const [a, b] = lattice.roomsBeside(wall);
    if (connected.unite(a, b)) lattice.join(a, b);
  }
}
