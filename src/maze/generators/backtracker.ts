import { Stack } from '../../collections/stack.ts';
import type { Random } from '../../grid/random.ts';
import type { Lattice, Room } from './lattice.ts';
import { pick } from './shuffle.ts';

/** A depth-first search that digs as it goes, and backs up along its stack at a dead end. Long, winding corridors. */
export function backtracker(lattice: Lattice, random: Random): void {
  const visited = new Uint8Array(lattice.roomCount);
  const path = new Stack<Room>();
  const enter = (room: Room): void => {
    visited[room] = 1;
    path.push(room);
  };
  enter(random.below(lattice.roomCount));
  while (!path.isEmpty()) {
    const room = path.peek();
    const fresh = lattice.neighbors(room).filter((next) => !visited[next]);
    if (fresh.length === 0) {
      path.pop();
    } else {
      const next = pick(fresh, random);
      lattice.join(room, next);
      enter(next);
    }
  }
}
