import { type Cell, EXIT, MAX_COST, type MazeDraft, NO_CELL, WALL, WATER_COST } from './maze.ts';

/** The side from which a cell was reached. 0 means that it was not reached. */
const FROM_WEST = 1;
const FROM_EAST = 2;
const FROM_NORTH = 3;
const FROM_SOUTH = 4;
const SOURCE = 5;

/** No waiting cell costs over MAX_COST more than the cheapest, so this many queues can take turns. */
const QUEUES = MAX_COST + 1;

/** Spreads from a draft's start, cheapest cells first and a slice at a time, to learn which exits can be reached. */
export class Flood {
  readonly draft: MazeDraft;
  /** Not 0 for each cell that has been reached. */
  readonly reached: Uint8Array;
  exitsReached = 0;
  /** Of the cheapest route to an exit, once one is reached. */
  routeCost = 0;
  private nearestExit = NO_CELL;
  /** A queue for each cost so far. Each cell enters one at most, so one array holds the links of them all. */
  private readonly next: Int32Array;
  private readonly fronts = new Int32Array(QUEUES).fill(NO_CELL);
  private readonly backs = new Int32Array(QUEUES);
  private waiting = 0;
  private costSoFar = 0;

  /** It reuses the arrays of a flood that is no longer needed, since a drag starts a new one at every cell. */
  constructor(draft: MazeDraft, spent?: Flood) {
    const { length } = draft.tiles;
    const fits = spent?.reached.length === length;
    this.draft = draft;
    this.reached = fits ? spent.reached.fill(0) : new Uint8Array(length);
    this.next = fits ? spent.next : new Int32Array(length);
    if (draft.start !== NO_CELL) this.enter(draft.start, SOURCE, 0);
  }

  get isDone(): boolean {
    return this.waiting === 0;
  }

  advance(mostCells: number): void {
    const { width, tiles } = this.draft;
    for (let taken = 0; taken < mostCells && this.waiting > 0; taken++) {
      const cell = this.takeCheapest();
      if (tiles[cell] === EXIT && this.exitsReached++ === 0)
        [this.nearestExit, this.routeCost] = [cell, this.costSoFar];
      const x = cell % width;
      if (x > 0) this.enter(cell - 1, FROM_EAST);
      if (x < width - 1) this.enter(cell + 1, FROM_WEST);
      if (cell >= width) this.enter(cell - width, FROM_SOUTH);
      if (cell + width < tiles.length) this.enter(cell + width, FROM_NORTH);
    }
  }

  /** Calls `visit` for each move of a cheapest route, from the nearest exit back to the start. Returns how many. */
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

  private takeCheapest(): Cell {
    while (this.fronts[this.costSoFar % QUEUES] === NO_CELL) this.costSoFar++;
    const queue = this.costSoFar % QUEUES;
    const cell = this.fronts[queue] as Cell;
    this.fronts[queue] = cell === this.backs[queue] ? NO_CELL : (this.next[cell] as Cell);
    this.waiting--;
    return cell;
  }

  /** A cell costs the same from every side, so the first way in is the cheapest. */
  private enter(cell: Cell, from: number, cost?: number): void {
    if (this.reached[cell] !== 0 || this.draft.tiles[cell] === WALL) return;
    this.reached[cell] = from;
    const queue = (this.costSoFar + (cost ?? this.draft.costs?.[cell] ?? WATER_COST)) % QUEUES;
    if (this.fronts[queue] === NO_CELL) this.fronts[queue] = cell;
    else this.next[this.backs[queue] as Cell] = cell;
    this.backs[queue] = cell;
    this.waiting++;
  }
}

export function hasRoute(draft: MazeDraft): boolean {
  const flood = new Flood(draft);
  flood.advance(draft.tiles.length);
  return flood.exitsReached > 0;
}
