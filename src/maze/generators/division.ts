import { Stack } from '../../collections/stack.ts';
import type { Random } from '../../grid/random.ts';
import type { Lattice, Room } from './lattice.ts';

/** A rectangle of rooms. */
interface Chamber {
  readonly topLeft: Room;
  readonly columns: number;
  readonly rows: number;
}

/** Cuts the space in two by a wall with one door, then does the same to each half. Long, straight walls. */
export function division(lattice: Lattice, random: Random): void {
  const below = lattice.columns;
  const chambers = new Stack<Chamber>();
  chambers.push({ topLeft: 0, columns: lattice.columns, rows: lattice.rows });
  while (!chambers.isEmpty()) {
    const { topLeft, columns, rows } = chambers.peek();
    chambers.pop();
    if (columns === 1 && rows === 1) continue;
    // Every wall stands already, so a cut only has to open its door. It goes across the longer side.
    if (columns > rows || (columns === rows && random.below(2) === 0)) {
      const left = 1 + random.below(columns - 1);
      const door = topLeft + random.below(rows) * below + left;
      lattice.join(door - 1, door);
      chambers.push({ topLeft, columns: left, rows });
      chambers.push({ topLeft: topLeft + left, columns: columns - left, rows });
    } else {
      const upper = 1 + random.below(rows - 1);
      const door = topLeft + upper * below + random.below(columns);
      lattice.join(door - below, door);
      chambers.push({ topLeft, columns, rows: upper });
      chambers.push({ topLeft: topLeft + upper * below, columns, rows: rows - upper });
    }
  }
}
