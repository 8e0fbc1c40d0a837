import { CostTable } from '../collections/cost-table.ts';
import { IntLog } from '../collections/int-log.ts';
import { ParentTree } from '../collections/parent-tree.ts';
import { type Cell, NO_CELL } from '../maze/maze.ts';
import { costOfLine } from '../maze/moves.ts';
import { NEMO, type Operation, type StructureInfo } from './events.ts';
import { type LogPosition, Replica } from './replica.ts';
import type { StructureView } from './replicas.ts';

/** A set of cells, rebuilt from its logged discoveries, with their order and where each was reached from. */
export class Discoveries extends Replica implements StructureView {
  readonly info: StructureInfo;
  private readonly members = new ParentTree(this.log.maze.cellCount);
  /** Undefined also where every move costs 1, as the depths are then the costs. */
  private readonly costs: CostTable | undefined;
  private readonly order = new IntLog();
  /** For each cell that was discovered again: its former parent, the cell and the tick. */
  private readonly repeats = new IntLog();
  private latest: Cell = NO_CELL;
  /** A discovery's parent, unless a link names another. */
  private nemo = this.log.starts[NEMO] as Cell;

  constructor(
    replayer: LogPosition,
    private readonly id: number,
  ) {
    super(replayer);
    const { structures, maze, isDiagonal } = this.log;
    this.info = structures[id] as StructureInfo;
    this.costs = this.info.costs && (isDiagonal || maze.hasKelp) ? new CostTable(maze.cellCount) : undefined;
  }

  get tree(): ParentTree {
    this.catchUp();
    return this.members;
  }

  getSize(): number {
    this.catchUp();
    return this.order.getSize();
  }

  cells(): Iterable<Cell> {
    this.catchUp();
    return this.order.backTo(0);
  }

  cellsFromLast(): Iterable<Cell> {
    this.catchUp();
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
    this.catchUp();
    return this.hasRepeat(cell, tick);
  }

  protected isChangedBy({ kind, subject }: Operation): boolean {
    return kind === 'move' ? subject === NEMO : subject === this.id && (kind === 'discover' || kind === 'link');
  }

  protected play({ kind }: Operation, cell: Cell): void {
    if (kind === 'move') this.nemo = cell;
    else if (kind === 'discover') this.add(cell);
    else this.link(this.latest, cell);
  }

  /** A link is undone with its discovery. */
  protected undo({ kind }: Operation, cell: Cell, position: number): void {
    if (kind === 'move') this.nemo = this.log.fishBefore(position, NEMO);
    else if (kind === 'discover') this.undoAdd(cell);
  }

  private add(cell: Cell): void {
    if (this.members.has(cell)) this.noteRepeat(cell);
    else this.order.push(cell);
    this.link(cell, this.nemo);
    this.latest = cell;
  }

  private undoAdd(cell: Cell): void {
    if (this.hasRepeat(cell, this.tick)) {
      this.repeats.pop();
      this.link(this.repeats.pop(), this.repeats.pop());
    } else {
      this.members.remove(this.order.pop());
    }
  }

  private link(cell: Cell, parent: Cell): void {
    const { costs } = this;
    this.members.add(cell, parent);
    if (costs === undefined) return;
    const { maze } = this.log;
    const line = this.info.costs === 'from' ? costOfLine(maze, parent, cell) : costOfLine(maze, cell, parent);
    costs.set(cell, cell === parent ? 0 : costs.of(parent) + line);
  }

  private noteRepeat(cell: Cell): void {
    for (const value of [this.members.parentOf(cell), cell, this.tick]) this.repeats.push(value);
  }

  private hasRepeat(cell: Cell, tick: number): boolean {
    const { repeats } = this;
    for (let end = repeats.getSize(); end > 0 && repeats.get(end - 1) === tick; end -= 3) {
      if (repeats.get(end - 2) === cell) return true;
    }
    return false;
  }
}
