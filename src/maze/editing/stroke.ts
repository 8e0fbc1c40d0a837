import type { Point } from '../../grid/point.ts';
import { type Cell, EXIT, type MazeDraft, OPEN, WALL } from '../maze.ts';

export type Tool = 'wall' | 'erase' | 'start' | 'exit';

/** One drag, from press to release, on its own copy of the tiles. Whatever the tool, a drag from an end carries it. */
export class Stroke {
  /** A new object after each move, around the same tiles. */
  draft: MazeDraft;
  private readonly before: MazeDraft;
  private readonly tool: Tool;
  private readonly carried: 'start' | 'exit' | undefined;
  private readonly firstCell: Cell;
  private pointer: Point;
  private hasMoved = false;
  /** Where the carried end lies for now, and the tile to put back when it moves on. */
  private resting: { readonly cell: Cell; readonly covers: number } | undefined;

  constructor(draft: MazeDraft, tool: Tool, point: Point) {
    const { width, height, tiles, start } = draft;
    this.before = draft;
    this.draft = { width, height, tiles: tiles.slice(), start };
    this.tool = tool;
    this.pointer = point;
    this.firstCell = this.cellAt(point);
    const grabbed = this.endAt(this.firstCell);
    this.carried = grabbed ?? (tool === 'start' || tool === 'exit' ? tool : undefined);
    if (grabbed) this.resting = { cell: this.firstCell, covers: OPEN };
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
    return { ...this.draft };
  }

  /** The ends are never painted over, and one never lands on another. */
  private touch(cell: Cell): void {
    const { tiles } = this.draft;
    if (this.endAt(cell)) return;
    if (this.carried === undefined) {
      tiles[cell] = this.tool === 'wall' ? WALL : OPEN;
      return;
    }
    if (this.resting) tiles[this.resting.cell] = this.resting.covers;
    this.resting = { cell, covers: tiles[cell] as number };
    tiles[cell] = this.carried === 'exit' ? EXIT : OPEN;
    if (this.carried === 'start') this.draft = { ...this.draft, start: cell };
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
