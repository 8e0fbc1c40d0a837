import { type Costs, CostTable, Depths } from '../collections/cost-table.ts';
import type { ParentTree } from '../collections/parent-tree.ts';
import { type Direction, EAST, NORTH, SOUTH, WEST } from '../grid/direction.ts';
import type { Cell, Maze } from '../maze/maze.ts';
import { Moves } from '../maze/moves.ts';
import type { Fish } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';

/** A search that has been set up, and stands at tick 0. It only goes forward. */
export interface Search {
  readonly nemo: Fish;
  /** The cells still to visit, if it keeps them. */
  readonly brain?: { getSize(): number };
  /** Whether it has no ticks at all, as My search before its code has run. */
  readonly isEmpty?: boolean;
  /** One tick. Returns the next state. */
  update(state: State): State;
  /** The cells from the start to the exit, once the state is FREEDOM. */
  route(): ArrayLike<Cell>;
}

/** What any search is told besides its maze. */
export interface SearchOptions {
  /** Whether going back to an earlier branch takes no ticks. The default is false. */
  readonly teleport: boolean;
  /** The order in which neighbors are tried. The default is `WENS`: west, east, north, south. */
  readonly order: string;
  /** Whether there are eight neighbors. The default is false, but for `jps`, which always has them. */
  readonly diagonal?: boolean;
}

const LETTERS = { W: WEST, E: EAST, N: NORTH, S: SOUTH } as const;

/** All 24 orders of the four neighbors, `WENS` first. */
export const ORDERS: readonly string[] = permutations('WENS');

function permutations(letters: string): string[] {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) => permutations(letters.replace(first, '')).map((rest) => first + rest));
}

export function movesOf(maze: Maze, { order, diagonal = false }: Omit<SearchOptions, 'teleport'>): Moves {
  return new Moves(maze, directionsOf(order), diagonal);
}

/** For the cells of this tree. */
export function costsFor(maze: Maze, { diagonal }: SearchOptions, tree: ParentTree): Costs {
  return diagonal || maze.hasKelp ? new CostTable(maze.cellCount) : new Depths(tree);
}

/** The directions of one of the ORDERS. */
export function directionsOf(order: string): Direction[] {
  return [...order].map((letter) => LETTERS[letter as keyof typeof LETTERS]);
}
