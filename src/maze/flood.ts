import { type Cell, EXIT, type MazeDraft, NO_CELL, WALL } from './maze.ts';

/** How the water came to a cell. 0 is not at all. */
const FROM_WEST = 1;
const FROM_EAST = 2;
const FROM_NORTH = 3;
const FROM_SOUTH = 4;
const SOURCE = 5;

/** Spreads from a draft's start, nearest cells first and a slice at a time, to learn which exits can be reached. */
export class Flood {
  readonly draft: MazeDraft;
  /** Not 0 for each cell that has been reached. */
  readonly reached: Uint8Array;
  exitsReached = 0;
  private nearestExit = NO_CELL;
  /** Each cell enters once at most, so a flat array serves as the queue. */
  private readonly queue: Int32Array;
  private front = 0;
  private back = 0;

  /** It takes over the memory of a flood that is no longer needed, since a drag starts a new one at every cell. */
  constructor(draft: MazeDraft, spent?: Flood) {
    const { length } = draft.tiles;
    const fits = spent?.reached.length === length;
    this.draft = draft;
    this.reached = fits ? spent.reached.fill(0) : new Uint8Array(length);
    this.queue = fits ? spent.queue : new Int32Array(length);
    if (draft.start !== NO_CELL) this.enter(draft.start, SOURCE);
  }

  get isDone(): boolean {
    return this.front === this.back;
  }

  advance(mostCells: number): void {
    const { width, tiles } = this.draft;
    for (const end = this.front + mostCells; this.front < end && this.front < this.back; ) {
      const cell = this.queue[this.front++] as Cell;
      if (tiles[cell] === EXIT && this.exitsReached++ === 0) this.nearestExit = cell;
      const x = cell % width;
      if (x > 0) this.enter(cell - 1, FROM_EAST);
      if (x < width - 1) this.enter(cell + 1, FROM_WEST);
      if (cell >= width) this.enter(cell - width, FROM_SOUTH);
      if (cell + width < tiles.length) this.enter(cell + width, FROM_NORTH);
    }
  }

  /** Calls `visit` for each move of a shortest route, from the nearest exit back to the start. Returns how many. */
  traceRoute(visit?: (cell: Cell, previous: Cell) => void): number {
    const { width, start } = this.draft;
    const offsets = [0, -1, 1, -width, width];
    let moves = 0;
    for (let cell = this.nearestExit; cell !== NO_CELL && cell !== start; moves++) {
      const previous = cell + (offsets[this.reached[cell] as number] as number);
      visit?.(cell, previous);
      cell = previous;
    }
    return moves;
  }

  private enter(cell: Cell, from: number): void {
    if (this.reached[cell] !== 0 || this.draft.tiles[cell] === WALL) return;
    this.reached[cell] = from;
    this.queue[this.back++] = cell;
  }
}

export function hasRoute(draft: MazeDraft): boolean {
  const flood = new Flood(draft);
  flood.advance(draft.tiles.length);
  return flood.exitsReached > 0;
}
