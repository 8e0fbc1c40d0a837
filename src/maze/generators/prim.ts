import type { Random } from '../../grid/random.ts';
import type { Lattice, Room } from './lattice.ts';
import { pick } from './shuffle.ts';

const UNSEEN = 0;
const ON_FRONTIER = 1;
const IN_MAZE = 2;

/** Grows outward from one room, each time by a random room that touches the maze. Many short dead ends. */
export function prim(lattice: Lattice, random: Random): void {
  const state = new Uint8Array(lattice.roomCount);
  const frontier: Room[] = [random.below(lattice.roomCount)];
  while (frontier.length > 0) {
    const index = random.below(frontier.length);
    const room = frontier[index] as Room;
    // The order does not matter, so the last room fills the hole.
    frontier[index] = frontier.at(-1) as Room;
    frontier.pop();

    const neighbors = lattice.neighbors(room);
    const inMaze = neighbors.filter((next) => state[next] === IN_MAZE);
    if (inMaze.length > 0) lattice.join(room, pick(inMaze, random));
    state[room] = IN_MAZE;
    for (const next of neighbors) {
      if (state[next] !== UNSEEN) continue;
      state[next] = ON_FRONTIER;
      frontier.push(next);
    }
  }
}
