import { CostTable } from '../collections/cost-table.ts';
import { IntLog } from '../collections/int-log.ts';
import { ParentTree } from '../collections/parent-tree.ts';
import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import { costOfLine } from '../maze/moves.ts';
import type { StructureInfo } from './events.ts';
import type { StructureView } from './replicas.ts';

/** A set of cells, rebuilt from its logged discoveries, with their order and where each was reached from. */
export class Discoveries implements StructureView {
  readonly info: StructureInfo;
  readonly tree: ParentTree;
  private readonly maze: Maze;
  /** Undefined also where every move costs 1, as the depths are then the costs. */
  private readonly costs: CostTable | undefined;
  private readonly order = new IntLog();
  /** For each cell that was discovered again: its former parent, the cell and the tick. */
  private readonly repeats = new IntLog();
  private latest: Cell = NO_CELL;

  constructor(info: StructureInfo, maze: Maze, isDiagonal: boolean) {
    this.info = info;
    this.maze = maze;
    this.tree = new ParentTree(maze.cellCount);
    this.costs = info.costs && (isDiagonal || maze.hasKelp) ? new CostTable(maze.cellCount) : undefined;
  }

  getSize(): number {
    return this.order.getSize();
  }

  cells(): Iterable<Cell> {
    return this.order.backTo(0);
  }

  cellsFromLast(): Iterable<Cell> {
    return this.order.from(0);
  }

  has(cell: Cell): boolean {
    return this.tree.has(cell);
  }

  /** The cost so far of a member, if its search weighs costs. */
  costOf(cell: Cell): number | undefined {
    if (!this.info.costs || !this.has(cell)) return undefined;
    return this.costs?.of(cell) ?? this.tree.depthOf(cell);
  }

  /** From this cell back to the root. */
  *wayFrom(cell: Cell): Iterable<Cell> {
    const { tree } = this;
    if (!tree.has(cell)) return;
    for (let left = tree.depthOf(cell), at = cell; left >= 0; left--, at = tree.parentOf(at)) yield at;
  }

  /** Whether this tick, which must be the latest, discovered a cell that was a member already. */
  wasRepeated(cell: Cell, tick: number): boolean {
    const { repeats } = this;
    for (let end = repeats.getSize(); end > 0 && repeats.get(end - 1) === tick; end -= 3) {
      if (repeats.get(end - 2) === cell) return true;
    }
    return false;
  }

  add(cell: Cell, parent: Cell, tick: number): void {
    if (this.has(cell)) this.noteRepeat(cell, tick);
    else this.order.push(cell);
    this.link(cell, parent);
    this.latest = cell;
  }

  linkLatest(parent: Cell): void {
    this.link(this.latest, parent);
  }

  undoAdd(cell: Cell, tick: number): void {
    if (this.wasRepeated(cell, tick)) {
      this.repeats.pop();
      this.link(this.repeats.pop(), this.repeats.pop());
    } else {
      this.tree.remove(this.order.pop());
    }
  }

  private link(cell: Cell, parent: Cell): void {
    const { costs, maze } = this;
    this.tree.add(cell, parent);
    if (costs === undefined) return;
    const line = this.info.costs === 'from' ? costOfLine(maze, parent, cell) : costOfLine(maze, cell, parent);
    costs.set(cell, cell === parent ? 0 : costs.of(parent) + line);
  }

  private noteRepeat(cell: Cell, tick: number): void {
    for (const value of [this.tree.parentOf(cell), cell, tick]) this.repeats.push(value);
  }
}
