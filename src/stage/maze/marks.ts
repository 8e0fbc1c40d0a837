import { type Cell, EXIT, type MazeDraft, plainWater, WALL, WATER_COST } from '../../maze/maze.ts';

/** A cell's mark is its tile (OPEN, WALL or EXIT) with any of these bits added. */
const TILE = WALL | EXIT;
export const VISITED = 4;
export const WAITING = 8;
export const ON_PATH = 16;
/** The path goes on to the next cell. Links to the west and north are those cells' own bits. */
export const PATH_EAST = 32;
export const PATH_SOUTH = 64;
export const PATH_SOUTH_EAST = 128;
export const PATH_SOUTH_WEST = 256;
/** Visited or waiting in the search from the other end. */
export const SECOND_FISH = 512;

/** The bit of the first cell that joins it to a later neighbor. */
export function linkBetween(first: Cell, last: Cell, width: number): number {
  const across = (last % width) - (first % width);
  if (across === 0) return PATH_SOUTH;
  if (across < 0) return PATH_SOUTH_WEST;
  return last === first + 1 ? PATH_EAST : PATH_SOUTH_EAST;
}

/** With more changes than this, it is quicker to repaint everything. */
const MAX_CHANGES = 400_000;

/** Two bytes a cell for how it looks, and which cells have changed since the last frame. */
export class Marks {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint16Array;
  /** What it costs to enter each cell. Undefined until there is kelp. */
  costs: Uint8Array | undefined;
  /** Undefined when too many have changed to list. */
  changed: Cell[] | undefined = [];
  /** Whether any wall, exit or kelp has changed. */
  terrainChanged = false;

  constructor({ width, height, tiles, costs }: MazeDraft) {
    this.width = width;
    this.height = height;
    this.cells = new Uint16Array(tiles);
    this.costs = costs?.slice();
  }

  /** 0 outside the maze. */
  at(x: number, y: number): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? (this.cells[y * this.width + x] as number) : 0;
  }

  /** Sets the bits that are in `mask` to those of `bits`. */
  set(cell: Cell, mask: number, bits: number): void {
    const before = this.cells[cell] as number;
    const after = (before & ~mask) | bits;
    if (after === before) return;
    this.cells[cell] = after;
    if ((before ^ after) & TILE) this.terrainChanged = true;
    this.markDirty(cell);
    // The cell at a link's other end paints half of it.
    if ((before ^ after) & PATH_EAST) this.markDirty(cell + 1);
    if ((before ^ after) & PATH_SOUTH) this.markDirty(cell + this.width);
    if ((before ^ after) & PATH_SOUTH_EAST) this.markCornerDirty(cell, 1);
    if ((before ^ after) & PATH_SOUTH_WEST) this.markCornerDirty(cell, -1);
  }

  /** Takes a whole new set of marks. Only if few of them differ are the changes listed. */
  setAll(wanted: Uint8Array): void {
    const { cells } = this;
    let changes = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === wanted[cell]) continue;
      if (++changes > MAX_CHANGES / 10) {
        cells.set(wanted);
        this.changed = undefined;
        this.terrainChanged = true;
        return;
      }
      this.set(cell, 0xffff, wanted[cell] as number);
    }
  }

  /** Takes an edited maze's costs. */
  setCosts(wanted: Uint8Array | undefined): void {
    if (wanted) this.costs ??= plainWater(wanted.length);
    const { costs } = this;
    for (let cell = 0; costs && cell < costs.length; cell++) {
      const cost = wanted?.[cell] ?? WATER_COST;
      if (costs[cell] === cost) continue;
      costs[cell] = cost;
      this.terrainChanged = true;
      this.markDirty(cell);
    }
  }

  /** Marks the cell for repainting. */
  private markDirty(cell: Cell): void {
    if (this.changed === undefined || this.changed.at(-1) === cell) return;
    if (this.changed.push(cell) > MAX_CHANGES) this.changed = undefined;
  }

  /** The changes have been drawn. */
  clearChanges(): void {
    this.changed = [];
    this.terrainChanged = false;
  }

  /** A diagonal link is as wide at the corner as anywhere, so all four cells there paint some of it. */
  private markCornerDirty(cell: Cell, across: number): void {
    for (const other of [cell + across, cell + this.width, cell + this.width + across]) this.markDirty(other);
  }
}
