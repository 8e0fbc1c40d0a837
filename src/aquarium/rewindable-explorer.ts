import { IntLog } from '../collections/int-log.ts';
import type { Stack } from '../collections/stack.ts';
import type { Direction } from '../grid/direction.ts';
import type { Cell, Maze } from '../maze/maze.ts';
import type { ReversibleSimulation } from '../timeline/simulation.ts';
import { Explorer } from './explorer.ts';
import { History } from './history.ts';
import type { SearchSettings } from './settings.ts';
import { BacktrackTravel } from './travel/backtrack-travel.ts';

/** How far a tick has got. Each push after ARRIVED counts one more. */
export const BEGUN = 0;
export const TRAVELLED = 1;
export const POPPED = 2;
export const ARRIVED = 3;

/** The explorer with a history. A step back undoes the tick's actions in reverse, on the real structures. */
export class RewindableExplorer extends Explorer implements ReversibleSimulation {
  readonly history = new History();
  /** The tick at which each cell was popped, or 0. */
  private readonly visitTicks: Int32Array;
  /** For each cell that was pushed a second time: its former parent, the cell, and the tick. */
  private readonly shortcuts = new IntLog();
  private pushedDirections = 0;
  /** How far the latest tick has got while it is held part-way, else undefined. */
  private heldAt: number | undefined;

  constructor(maze: Maze, settings: SearchSettings) {
    super(maze, settings, true);
    this.visitTicks = new Int32Array(maze.cellCount);
    this.history.record(0, this.nemo, this.state, 0);
  }

  /** Only depth-first search has one. */
  get backtrack(): Stack<Cell> | undefined {
    return this.travel instanceof BacktrackTravel ? this.travel.backtrack : undefined;
  }

  get isHeld(): boolean {
    return this.heldAt !== undefined;
  }

  /** The tick at which this cell was popped, or 0 if it has not been. */
  visitTickOf(cell: Cell): number {
    return this.visitTicks[cell] as number;
  }

  /** Whether the latest tick pushed this cell for a second time. */
  tookShortcutTo(cell: Cell): boolean {
    const { shortcuts } = this;
    for (let end = shortcuts.getSize(); end > 0 && shortcuts.get(end - 1) === this.tick; end -= 3) {
      if (shortcuts.get(end - 2) === cell) return true;
    }
    return false;
  }

  override step(): boolean {
    this.release();
    this.pushedDirections = 0;
    const { pops } = this;
    if (!super.step()) return false;
    if (this.pops > pops) this.visitTicks[this.nemo] = this.tick;
    this.history.record(this.tick, this.nemo, this.state, this.pushedDirections);
    return true;
  }

  stepBack(): boolean {
    if (this.tick === 0) return false;
    this.undoTo(BEGUN);
    this.heldAt = undefined;
    this.tick--;
    return true;
  }

  /** Leaves the latest tick only partly done, so that a lecture can stop between its pop and its pushes. */
  hold(progress: number): void {
    this.release();
    if (this.tick === 0) return;
    this.undoTo(progress);
    this.heldAt = progress;
  }

  /** Completes a tick that is held. */
  release(): void {
    if (this.heldAt === undefined) return;
    this.stepBack();
    this.step();
  }

  protected override push(cell: Cell, direction: Direction): void {
    this.pushedDirections |= 1 << direction;
    if (this.discovered.has(cell)) {
      for (const value of [this.tree.parentOf(cell), cell, this.tick]) this.shortcuts.push(value);
    }
    super.push(cell, direction);
  }

  /** Undoes those of the latest tick's actions that come after `progress`, and are not undone yet. */
  private undoTo(progress: number): void {
    const { history, tick, heldAt = Number.POSITIVE_INFINITY } = this;
    const [from, to] = [history.cellAt(tick - 1), history.cellAt(tick)];
    const isDue = (action: number): boolean => progress < action && action <= heldAt;

    if (history.isVisit(tick)) {
      let action = ARRIVED;
      for (const direction of this.directions) if (history.pushedAt(tick, direction)) action++;
      for (let i = this.directions.length - 1; i >= 0; i--) {
        const direction = this.directions[i] as Direction;
        if (history.pushedAt(tick, direction) && isDue(action--)) this.undoPush(this.maze.neighbour(to, direction));
      }
      if (isDue(ARRIVED)) this.travel.undoArrive(to);
      if (isDue(POPPED)) this.undoPop(to);
    }
    if (isDue(TRAVELLED) && (this.settings.teleport || history.stateAt(tick) === 'BACKTRACK')) {
      this.travel.undoRetreats(from);
    }
    if (progress < ARRIVED) this.nemo = from;
    this.state = history.stateAt(tick - 1);
  }

  private undoPush(cell: Cell): void {
    this.brain.undoPush();
    if (this.tookShortcutTo(cell)) {
      this.shortcuts.pop();
      this.tree.link(this.shortcuts.pop(), this.shortcuts.pop());
    } else {
      this.discovered.undoAdd();
    }
  }

  private undoPop(cell: Cell): void {
    this.brain.undoPop(cell);
    this.visitTicks[cell] = 0;
    this.pops--;
  }
}
