import { type Direction, EAST, NORTH, SOUTH, WEST } from '../grid/direction.ts';
import { formatPoint, type Point } from '../grid/point.ts';

/** A place in a maze as one integer, y × width + x, so that it can index an array. */
export type Cell = number;
export const NO_CELL: Cell = -1;

export const OPEN = 0;
export const WALL = 1;
export const EXIT = 2;

/** What it costs to enter plain water, the start or an exit. Kelp is water that costs more. */
export const WATER_COST = 1;
export const MAX_COST = 9;
export const KELP_COSTS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, MAX_COST];

/** By direction. */
const STEP_X = [0, 1, 0, -1] as const;
const STEP_Y = [-1, 0, 1, 0] as const;

/** A maze as plain data. While it is being read or edited, it may lack a start (NO_CELL) or an exit. */
export interface MazeDraft {
  readonly width: number;
  readonly height: number;
  /** OPEN, WALL or EXIT for each cell. */
  readonly tiles: Uint8Array;
  readonly start: Cell;
  /** What it costs to enter each cell, from 1 to 9. Undefined without kelp. */
  readonly costs?: Uint8Array;
}

/** @internal The draft with no kelp on a wall or under an end, and with no costs at all if no kelp is left. */
export function tidyKelp(draft: MazeDraft): MazeDraft {
  const { width, height, tiles, start, costs: given } = draft;
  if (given === undefined) return draft;
  let costs = given;
  let hasKelp = false;
  for (let cell = 0; cell < given.length; cell++) {
    if (given[cell] === WATER_COST) continue;
    if (tiles[cell] === OPEN && cell !== start) hasKelp = true;
    else {
      if (costs === given) costs = given.slice();
      costs[cell] = WATER_COST;
    }
  }
  if (!hasKelp) return { width, height, tiles, start };
  return costs === given ? draft : { width, height, tiles, start, costs };
}

/** @internal Just the data of a maze, to send to a worker. */
export function draftOf({ width, height, tiles, start, costs }: MazeDraft): MazeDraft {
  return { width, height, tiles, start, costs };
}

/** @internal The costs of a draft that has no kelp yet. */
export function plainWater(cellCount: number): Uint8Array {
  return new Uint8Array(cellCount).fill(WATER_COST);
}

/** @internal With or without kelp. */
export function costsOf({ tiles, costs }: MazeDraft): Uint8Array {
  return costs ?? plainWater(tiles.length);
}

/** @internal In reading order. */
export function exitsIn(tiles: Uint8Array): Cell[] {
  const exits: Cell[] = [];
  for (let cell = tiles.indexOf(EXIT); cell >= 0; cell = tiles.indexOf(EXIT, cell + 1)) exits.push(cell);
  return exits;
}

/** @internal */
export function isSameMaze(a: MazeDraft, b: MazeDraft): boolean {
  if (a.width !== b.width || a.height !== b.height || a.start !== b.start) return false;
  return areSameBytes(a.tiles, b.tiles) && areSameBytes(a.costs, b.costs);
}

function areSameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (a === b || a === undefined || b === undefined) return a === b;
  for (let cell = 0; cell < a.length; cell++) if (a[cell] !== b[cell]) return false;
  return true;
}

/** @internal As in `(3,1)`. */
export function nameCell(maze: Maze, cell: Cell): string {
  return formatPoint(maze.pointOf(cell));
}

/** A maze with a start and at least one exit. It never changes: an edit makes a new one. */
export class Maze {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly cellCount: number;
  /** @internal */
  readonly tiles: Uint8Array;
  /** @internal */
  readonly start: Cell;
  /** @internal */
  readonly exits: readonly Cell[];
  /** @internal Undefined without kelp. */
  readonly costs: Uint8Array | undefined;

  /** @internal Takes over the draft's tiles and costs, which nobody may change afterwards. */
  constructor(draft: MazeDraft) {
    const { width, height, tiles, start, costs } = tidyKelp(draft);
    const exits = exitsIn(tiles);
    if (tiles.length !== width * height || (tiles[start] ?? WALL) === WALL || exits.length === 0) {
      throw new RangeError('A maze needs a tile for each cell, an open start and an exit');
    }
    this.width = width;
    this.height = height;
    this.cellCount = tiles.length;
    this.tiles = tiles;
    this.start = start;
    this.exits = exits;
    this.costs = costs;
  }

  /** @internal */
  get hasKelp(): boolean {
    return this.costs !== undefined;
  }

  /** @internal What it costs to enter the cell. */
  costOf(cell: Cell): number {
    return this.costs?.[cell] ?? WATER_COST;
  }

  /** Everything outside the grid is wall too. */
  isWall(point: Point): boolean {
    return !this.isOpen(this.cellAt(point));
  }

  /** @internal Exits are open, and NO_CELL is not. */
  isOpen(cell: Cell): boolean {
    return cell >= 0 && cell < this.cellCount && this.tiles[cell] !== WALL;
  }

  /** @internal */
  isExit(cell: Cell): boolean {
    return this.tiles[cell] === EXIT;
  }

  /** @internal NO_CELL outside the grid. */
  cellAt({ x, y }: Point): Cell {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : NO_CELL;
  }

  /** @internal */
  pointOf(cell: Cell): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** @internal The next cell in this direction if it is open, else NO_CELL. */
  neighbor(cell: Cell, direction: Direction): Cell {
    const next = this.beside(cell, direction);
    return this.isOpen(next) ? next : NO_CELL;
  }

  /**
   * @internal The next cell in this direction if it is open, else this cell. It is for random moves, so it uses
   * arithmetic, which is faster than an `if` that the processor cannot predict.
   */
  afterMove(cell: Cell, direction: Direction): Cell {
    const across = STEP_X[direction];
    const step = across + Math.imul(STEP_Y[direction], this.width);
    const x = (cell % this.width) + across;
    if (x < 0 || x >= this.width || cell + step < 0 || cell + step >= this.cellCount) return cell;
    const allOnesIfOpen = ((this.tiles[cell + step] as number) & WALL) - 1;
    return cell + (step & allOnesIfOpen);
  }

  /** @internal The moves between two cells if there were no walls: the Manhattan distance. */
  distance(a: Cell, b: Cell): number {
    const { width } = this;
    return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  }

  /** @internal The next cell in this direction, wall or not. Off the grid it is no valid cell. */
  beside(cell: Cell, direction: Direction): Cell {
    switch (direction) {
      case NORTH:
        return cell - this.width;
      case SOUTH:
        return cell + this.width;
      case WEST:
        return cell % this.width === 0 ? NO_CELL : cell - 1;
      case EAST:
        return (cell + 1) % this.width === 0 ? NO_CELL : cell + 1;
    }
  }
}
