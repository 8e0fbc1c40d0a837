import type { Random } from '../../grid/random.ts';
import type { Lattice, Room } from './lattice.ts';
import { pick } from './shuffle.ts';

/**
 * From each room, wanders until it meets the maze, then digs that walk less its loops. Every maze is equally likely.
 */
export function wilson(lattice: Lattice, random: Random): void {
  const inMaze = new Uint8Array(lattice.roomCount);
  /** Where the walk last went from each room. Overwriting it is what erases a loop. */
  const onward = new Int32Array(lattice.roomCount);
  // Any first room is fair, and walks find the middle one soonest.
  inMaze[(lattice.rows >> 1) * lattice.columns + (lattice.columns >> 1)] = 1;
  for (let first = 0; first < lattice.roomCount; first++) {
    for (let room = first; !inMaze[room]; room = onward[room] as Room) {
      onward[room] = pick(lattice.neighbors(room), random);
    }
    for (let room = first; !inMaze[room]; room = onward[room] as Room) {
      inMaze[room] = 1;
      lattice.join(room, onward[room] as Room);
    }
  }
}
