import type { Point } from '../../grid/point.ts';
import { type Cell, costsOf, EXIT, type MazeDraft, OPEN, tidyKelp, WALL, WATER_COST } from '../maze.ts';

/** A number is the brush for kelp of that cost. */
export type Tool = 'wall' | 'erase' | 'start' | 'exit' | number;

/**
 * One drag, from press to release, on its own copy of the cells. With any tool, dragging the start or an exit moves it.
 */
export class Stroke {
  /** A new object after each move, around the same tiles and costs. */
  draft: MazeDraft;
  private readonly before: MazeDraft;
  private readonly tool: Tool;
  private readonly carried: 'start' | 'exit' | undefined;
  private readonly firstCell: Cell;
  private pointer: Point;
  private hasMoved = false;
  /** Where the carried end lies for now, and the tile and cost to put back when it moves on. */
  private resting: { readonly cell: Cell; readonly tile: number; readonly cost: number } | undefined;

  constructor(draft: MazeDraft, tool: Tool, point: Point) {
    const { width, height, tiles, start } = draft;
    const costs = typeof tool === 'number' ? costsOf(draft) : draft.costs;
    this.before = draft;
    this.draft = { width, height, tiles: tiles.slice(), start, costs: costs?.slice() };
    this.tool = tool;
    this.pointer = point;
    this.firstCell = this.cellAt(point);
    const grabbed = this.endAt(this.firstCell);
    this.carried = grabbed ?? (tool === 'start' || tool === 'exit' ? tool : undefined);
    if (grabbed) this.resting = { cell: this.firstCell, tile: OPEN, cost: WATER_COST };
    else this.touch(this.firstCell);
  }

  moveTo(point: Point): void {
    if (this.cellAt(point) === this.cellAt(this.pointer)) return;
    for (const each of this.carried ? [point] : stepsBetween(this.pointer, point)) this.touch(this.cellAt(each));
    this.pointer = point;
    this.hasMoved = true;
    this.draft = { ...this.draft };
  }

  /** A click on an exit, with the eraser or the exit tool, takes it away. */
  finish(): MazeDraft {
    const isRemoval = !this.hasMoved && (this.tool === 'erase' || this.tool === 'exit');
    if (isRemoval && this.before.tiles[this.firstCell] === EXIT) this.draft.tiles[this.firstCell] = OPEN;
    return tidyKelp({ ...this.draft });
  }

  /** The ends are never painted over, and one never lands on another. Kelp grows only in water. */
  private touch(cell: Cell): void {
    const { tool, resting } = this;
    const { tiles, costs } = this.draft;
    if (this.endAt(cell)) return;
    if (this.carried === undefined) {
      if (typeof tool !== 'number') this.put(cell, tool === 'wall' ? WALL : OPEN);
      else if (tiles[cell] === OPEN) this.put(cell, OPEN, tool);
      return;
    }
    if (resting) this.put(resting.cell, resting.tile, resting.cost);
    this.resting = { cell, tile: tiles[cell] as number, cost: costs?.[cell] ?? WATER_COST };
    this.put(cell, this.carried === 'exit' ? EXIT : OPEN);
    if (this.carried === 'start') this.draft = { ...this.draft, start: cell };
  }

  private put(cell: Cell, tile: number, cost = WATER_COST): void {
    const { tiles, costs } = this.draft;
    tiles[cell] = tile;
    if (costs) costs[cell] = cost;
  }

  private endAt(cell: Cell): 'start' | 'exit' | undefined {
    if (cell === this.draft.start) return 'start';
    return this.draft.tiles[cell] === EXIT ? 'exit' : undefined;
  }

  private cellAt({ x, y }: Point): Cell {
    return y * this.draft.width + x;
  }
}

/** The cells along a line, without the first. No step is diagonal, so Nemo can swim along an erased line. */
function* stepsBetween(from: Point, to: Point): Generator<Point> {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  for (let i = 0, j = 0; i < across || j < down; ) {
    if ((i + 0.5) * down < (j + 0.5) * across) i++;
    else j++;
    yield { x: from.x + i * Math.sign(to.x - from.x), y: from.y + j * Math.sign(to.y - from.y) };
  }
}
