import type { Direction } from '../grid/direction.ts';
import { hash, Random } from '../grid/random.ts';
import type { Cell, Maze } from '../maze/maze.ts';

export const DEFAULT_SHARKS = 3;
const MAX_SHARKS = 1000;

/** What a shark does, which depends on who else is in its cell. */
export type Interaction = 'ATTACK' | 'GREET' | 'ALONE';

/** Half the open cells, up to MAX_SHARKS. */
export function maxSharks(maze: Maze): number {
  let open = 0;
  for (let cell = 0; cell < maze.cellCount && open < 2 * MAX_SHARKS; cell++) if (maze.isOpen(cell)) open++;
  return Math.floor(open / 2);
}

/** Each shark's cell at tick 0. */
export function placeSharks(maze: Maze, count: number, seed: number): Int32Array {
  const random = new Random(hash(seed, 0));
  return Int32Array.from({ length: count }, () => {
    let cell = maze.start;
    while (cell === maze.start || !maze.isOpen(cell)) cell = random.below(maze.cellCount);
    return cell;
  });
}

/** Makes this tick's moves, in place. The draws depend only on the seed and the tick, so any stretch can be rerun. */
export function moveSharks(maze: Maze, sharks: Int32Array, seed: number, tick: number): void {
  const tickSeed = hash(seed, tick);
  let bits = 0;
  for (let i = 0; i < sharks.length; i++) {
    // One draw of 32 bits steers 16 sharks.
    bits = i % 16 === 0 ? hash(tickSeed, i) : bits >>> 2;
    sharks[i] = maze.afterMove(sharks[i] as Cell, (bits & 3) as Direction);
  }
}

/** The direction that `moveSharks` draws for one shark, whether or not it is open. */
export function sharkHeading(seed: number, tick: number, shark: number): Direction {
  const place = shark % 16;
  return ((hash(hash(seed, tick), shark - place) >>> (2 * place)) & 3) as Direction;
}

export function countSharksAt(sharks: Int32Array, cell: Cell): number {
  let count = 0;
  for (let i = 0; i < sharks.length; i++) if (sharks[i] === cell) count++;
  return count;
}

/** How many sharks are in each cell that has any. */
export function countByCell(sharks: Int32Array): Map<Cell, number> {
  const counts = new Map<Cell, number>();
  for (const cell of sharks) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return counts;
}

/** One for each shark. */
export function interactionsOf(sharks: Int32Array, nemo: Cell): Interaction[] {
  const counts = countByCell(sharks);
  return Array.from(sharks, (cell) => {
    if (cell === nemo) return 'ATTACK';
    return counts.get(cell) === 1 ? 'ALONE' : 'GREET';
  });
}
