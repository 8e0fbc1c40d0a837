// How a fish gets from cell to cell, and what that costs.
import { DIRECTION_NAMES, type Direction, EAST, NORTH, SOUTH, WEST } from '../grid/direction.ts';
import { formatNumber } from '../text/plain.ts';
import { type Cell, type Maze, WALL } from './maze.ts';

/**
 * √2 to 26 binary places. Any cost in a maze then fits a double with nothing rounded off, so the same moves cost the
 * same in whatever order they are added up, in every browser.
 */
export const DIAGONAL_LENGTH = Math.round(Math.SQRT2 * (1 << 26)) / (1 << 26);

export interface Move {
  readonly name: string;
  /** What it adds to x, to y, and to the cell. */
  readonly across: number;
  readonly down: number;
  readonly step: number;
  readonly length: number;
}

/** A way's place here is its bit in a set of ways. The first four are the Directions. */
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;
const NAMES = [...DIRECTION_NAMES, 'northwest', 'northeast', 'southwest', 'southeast'];
const DIAGONALS = [4, 5, 6, 7] as const;
const [NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST] = DIAGONALS;

/** The moves that a search tries: the four directions in its order, and then perhaps the diagonals. */
export class Moves {
  readonly all: readonly Move[];
  private readonly maze: Maze;
  private readonly ways: readonly number[];
  private readonly hasDiagonals: boolean;
  /** For each set of open ways, its moves. Sharing these saves making a list at every visit. */
  private readonly lists = new Array<readonly Move[] | undefined>(1 << WAYS.length).fill(undefined);

  constructor(maze: Maze, directions: readonly Direction[], hasDiagonals: boolean) {
    this.maze = maze;
    this.hasDiagonals = hasDiagonals;
    this.ways = hasDiagonals ? [...directions, ...DIAGONALS] : directions;
    this.all = this.ways.map((way) => {
      const [across, down] = WAYS[way] as readonly [number, number];
      const length = across !== 0 && down !== 0 ? DIAGONAL_LENGTH : 1;
      return { name: NAMES[way] as string, across, down, step: down * maze.width + across, length };
    });
  }

  /** Those that lead to open water, in order. A diagonal needs both cells beside it open, so none cuts a corner. */
  from(cell: Cell): readonly Move[] {
    const { tiles, width, cellCount } = this.maze;
    const x = cell % width;
    const north = cell >= width ? openBit(tiles, cell - width) : 0;
    const south = cell + width < cellCount ? openBit(tiles, cell + width) : 0;
    const west = x > 0 ? openBit(tiles, cell - 1) : 0;
    const east = x + 1 < width ? openBit(tiles, cell + 1) : 0;
    let open = (north << NORTH) | (east << EAST) | (south << SOUTH) | (west << WEST);
    if (this.hasDiagonals) {
      if (north & west) open |= openBit(tiles, cell - width - 1) << NORTH_WEST;
      if (north & east) open |= openBit(tiles, cell - width + 1) << NORTH_EAST;
      if (south & west) open |= openBit(tiles, cell + width - 1) << SOUTH_WEST;
      if (south & east) open |= openBit(tiles, cell + width + 1) << SOUTH_EAST;
    }
    return this.lists[open] ?? this.list(open);
  }

  private list(open: number): readonly Move[] {
    const moves = this.all.filter((_, i) => open & (1 << (this.ways[i] as number)));
    this.lists[open] = moves;
    return moves;
  }
}

/** 1 if the cell is open, else 0. Arithmetic is faster here than an `if` that the processor cannot predict. */
function openBit(tiles: Uint8Array, cell: Cell): number {
  return ((tiles[cell] as number) & WALL) ^ WALL;
}

/** The length of the shortest way so far across and down, with diagonals and no walls. */
export function octile(across: number, down: number): number {
  return across + down + Math.min(across, down) * (DIAGONAL_LENGTH - 2);
}

/** What it costs to swim to a neighbor, or along a straight or diagonal line where there is no kelp. */
export function costOfLine(maze: Maze, from: Cell, to: Cell): number {
  const [a, b] = [maze.pointOf(from), maze.pointOf(to)];
  return octile(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) * maze.costOf(to);
}

/** The cell after `from` on a straight or diagonal line. */
export function nextOnLine(maze: Maze, from: Cell, to: Cell): Cell {
  const [a, b] = [maze.pointOf(from), maze.pointOf(to)];
  return from + Math.sign(b.y - a.y) * maze.width + Math.sign(b.x - a.x);
}

/** Every cell of a way that is given by its corners. */
export function* cellsAlong(maze: Maze, corners: Iterable<Cell>): Iterable<Cell> {
  let cell: Cell | undefined;
  for (const corner of corners) {
    do {
      cell = cell === undefined ? corner : nextOnLine(maze, cell, corner);
      yield cell;
    } while (cell !== corner);
  }
}

/** The sum over the cells that it enters, with √2 in full. */
export function costOfRoute(maze: Maze, route: ArrayLike<Cell>): number {
  let [straight, diagonal] = [0, 0];
  for (let i = 1; i < route.length; i++) {
    const [from, to] = [route[i - 1] as Cell, route[i] as Cell];
    const step = Math.abs(to - from);
    // Only in a maze two cells wide is a diagonal step as long as a straight one.
    if (step === maze.width || (step === 1 && (maze.width > 2 || maze.distance(from, to) === 1)))
      straight += maze.costOf(to);
    else diagonal += maze.costOf(to);
  }
  return straight + diagonal * Math.SQRT2;
}

/** To two decimal places, or none if it is whole. */
export function formatCost(cost: number): string {
  return Number.isInteger(cost)
    ? formatNumber(cost)
    : cost.toFixed(2).replace(/\d+/, (whole) => formatNumber(Number(whole)));
}
