import type { Direction } from '../grid/direction.ts';
import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import type { Simulation } from '../timeline/simulation.ts';
import type { Discovered } from './discovered.ts';
import type { Frontier } from './frontiers/frontier.ts';
import type { SearchTree } from './search-tree.ts';
import { createSearch } from './searches.ts';
import type { SearchSettings } from './settings.ts';
import type { State } from './state.ts';
import type { Travel } from './travel/travel.ts';

/** Smooth breadth-first search crosses a large maze so often that a run needs an end. */
export const MAX_TICKS = 50_000_000;

/** Nemo's search, a tick at a time. It only goes forward; RewindableExplorer adds the way back. */
export class Explorer implements Simulation {
  readonly maze: Maze;
  readonly settings: SearchSettings;
  /** The cells still to visit. The next one is the target. */
  readonly brain: Frontier;
  /** Every cell ever pushed, so that none is pushed twice. */
  readonly discovered: Discovered;
  /** How Nemo reaches a far target. For depth-first search, this holds the backtrack stack. */
  readonly travel: Travel;
  readonly tree: SearchTree;
  readonly directions: readonly Direction[];
  private readonly takesShortcuts: boolean;

  state: State = 'LOOKING';
  nemo: Cell;
  tick = 0;
  /** How many cells have been visited. */
  pops = 0;

  constructor(maze: Maze, settings: SearchSettings, recorded = false) {
    const search = createSearch(maze, settings, recorded);
    this.maze = maze;
    this.settings = settings;
    this.brain = search.brain;
    this.discovered = search.discovered;
    this.travel = search.travel;
    this.tree = search.tree;
    this.directions = search.directions;
    this.takesShortcuts = search.takesShortcuts;

    this.nemo = maze.start;
    this.discovered.add(maze.start);
    this.brain.push(maze.start);
  }

  get phase(): State {
    return this.state;
  }

  get isOver(): boolean {
    return this.state === 'STUCK' || this.state === 'FREEDOM' || this.tick === MAX_TICKS;
  }

  get hitLimit(): boolean {
    return this.isOver && this.state !== 'STUCK' && this.state !== 'FREEDOM';
  }

  /** The moves from the start to the exit, or null while there is no route. */
  get routeLength(): number | null {
    return this.state === 'FREEDOM' ? this.tree.depthOf(this.nemo) : null;
  }

  step(): boolean {
    if (this.tick === MAX_TICKS) return false;
    switch (this.state) {
      case 'LOOKING':
      case 'BACKTRACK':
        this.tick++;
        this.state = this.explore();
        return true;
      case 'STUCK':
      case 'FREEDOM':
        return false;
    }
  }

  /** One tick's action. Returns the next state. */
  private explore(): State {
    const { teleport } = this.settings;
    if (teleport) this.nemo = this.travel.skipRetreats(this.nemo);

    if (this.brain.isEmpty()) return 'STUCK';
    const target = this.brain.peek();
    return teleport || this.travel.isNear(this.nemo, target) ? this.visit(target) : this.retreat(target);
  }

  private retreat(target: Cell): State {
    this.nemo = this.travel.retreat(this.nemo, target);
    return 'BACKTRACK';
  }

  private visit(target: Cell): State {
    this.brain.pop();
    this.pops++;
    this.nemo = target;
    this.travel.arrive(target);
    // The exit counts when it is popped, not when it is seen.
    if (this.maze.isExit(target)) return 'FREEDOM';

    for (let i = 0; i < this.directions.length; i++) {
      const direction = this.directions[i] as Direction;
      const neighbour = this.maze.neighbour(target, direction);
      if (neighbour === NO_CELL) continue;
      if (!this.discovered.has(neighbour) || this.isShortcutTo(neighbour)) this.push(neighbour, direction);
    }
    return 'LOOKING';
  }

  private isShortcutTo(cell: Cell): boolean {
    return this.takesShortcuts && this.tree.depthOf(this.nemo) + 1 < this.tree.depthOf(cell);
  }

  /** A cell is marked when it is pushed. Marked only when popped, it could be pushed again while it waits. */
  protected push(cell: Cell, _direction: Direction): void {
    if (!this.discovered.has(cell)) this.discovered.add(cell);
    this.tree.link(cell, this.nemo);
    this.brain.push(cell);
  }
}
