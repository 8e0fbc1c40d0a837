import { type Direction, EAST, NORTH, SOUTH } from '../../grid/direction.ts';
import type { Point } from '../../grid/point.ts';
import { MAX_WORLD_SIDE } from './limits.ts';

/** A bag, like a pile, may hold `Infinity`. */
export interface Robot extends Point {
  readonly facing: Direction;
  readonly bag: number;
}

export interface Pile extends Point {
  readonly count: number;
}

/** A wall is named once: by the corner to its south or west. */
export interface Wall extends Point {
  readonly side: typeof NORTH | typeof EAST;
}

export interface Shape {
  /** The lowest x and y: 1 for Karel, 0 for the others. */
  readonly origin: 0 | 1;
  readonly width: number;
  readonly height: number;
  /** No wall to the north or east. The width and height then only say how much is worth drawing. */
  readonly isOpen: boolean;
  /** The way that a robot starts out if the world names none. Left out, it is north. */
  readonly defaultFacing?: Direction;
}

/** By direction. Unlike in a maze, y grows northward. */
export const STEP_X = [0, 1, 0, -1] as const;
export const STEP_Y = [1, 0, -1, 0] as const;

/** Every world numbers its cells alike, so that an open one can grow. */
export const ROW_LENGTH = 1024;

export function cellAt(x: number, y: number): number {
  return y * ROW_LENGTH + x;
}

export function pointOf(cell: number): Point {
  return { x: cell % ROW_LENGTH, y: Math.floor(cell / ROW_LENGTH) };
}

/** Whether a robot could stand here. An open world goes on as far as the limit. */
export function contains({ origin, width, height, isOpen }: Shape, x: number, y: number): boolean {
  const [columns, rows] = isOpen ? [MAX_WORLD_SIDE, MAX_WORLD_SIDE] : [width, height];
  return x >= origin && y >= origin && x < origin + columns && y < origin + rows;
}

/** Counts by cell as a list, sorted by x, then y. */
export function listPiles(counts: ReadonlyMap<number, number>): Pile[] {
  const piles = Array.from(counts, ([cell, count]) => {
    const { x, y } = pointOf(cell);
    return { x, y, count };
  });
  return piles.sort((a, b) => a.x - b.x || a.y - b.y);
}

/** A grid of corners with thin walls between them, beepers and a robot. It never changes: see `edit.ts`. */
export class World implements Shape {
  readonly origin: 0 | 1;
  readonly width: number;
  readonly height: number;
  readonly isOpen: boolean;
  readonly defaultFacing: Direction;

  /** Worlds are made by a `WorldDraft`, which checks the parts. */
  constructor(
    shape: Shape,
    /** By cell: the bits `1 << NORTH` and `1 << EAST`. The world's edge is not stored. */
    private readonly wallBits: Uint8Array,
    /** By cell, with no zeros. */
    readonly beepers: ReadonlyMap<number, number>,
    /** Null if the file names none. */
    readonly robot: Robot | null,
  ) {
    this.origin = shape.origin;
    this.width = shape.width;
    this.height = shape.height;
    this.isOpen = shape.isOpen;
    this.defaultFacing = shape.defaultFacing ?? NORTH;
  }

  /** Whether a wall, or the world's edge, is on this side of the corner. O(1). */
  hasWall(x: number, y: number, side: Direction): boolean {
    if (side === NORTH) return (!this.isOpen && y === this.origin + this.height - 1) || this.isBuilt(x, y, NORTH);
    if (side === EAST) return (!this.isOpen && x === this.origin + this.width - 1) || this.isBuilt(x, y, EAST);
    if (side === SOUTH) return y === this.origin || this.isBuilt(x, y - 1, NORTH);
    return x === this.origin || this.isBuilt(x - 1, y, EAST);
  }

  /** Every wall but the world's edge. O(cells). */
  *walls(): Generator<Wall> {
    for (let y = this.origin; y < this.origin + this.height; y++) {
      for (let x = this.origin; x < this.origin + this.width; x++) {
        if (this.isBuilt(x, y, NORTH)) yield { x, y, side: NORTH };
        if (this.isBuilt(x, y, EAST)) yield { x, y, side: EAST };
      }
    }
  }

  beepersAt(x: number, y: number): number {
    return this.beepers.get(cellAt(x, y)) ?? 0;
  }

  piles(): Pile[] {
    return listPiles(this.beepers);
  }

  private isBuilt(x: number, y: number, side: Wall['side']): boolean {
    const cell = cellAt(x, y);
    return cell < this.wallBits.length && ((this.wallBits[cell] as number) & (1 << side)) !== 0;
  }
}
