import type { Cell, Maze } from '../maze/maze.ts';
import { Recorder } from '../replay/recorder.ts';
import type { State } from '../replay/state.ts';
import { formatNumber } from '../text/plain.ts';
import type { Simulation } from '../timeline/simulation.ts';
import { guideFor, type SearchSettings } from './catalog.ts';
import type { Search } from './search.ts';

/** Smooth breadth-first search crosses a large maze so often that a run needs an end. */
export const MAX_TICKS = 50_000_000;
export const LIMIT_MESSAGE = `The run stopped at the limit of ${formatNumber(MAX_TICKS)} ticks. Teleporting takes far fewer ticks.`;

export function isAtLimit({ tick, state }: { readonly tick: number; readonly state: State }): boolean {
  return tick === MAX_TICKS && state !== 'STUCK' && state !== 'FREEDOM';
}

/** Runs a search a tick at a time, and counts. It logs nothing unless it is given a recorder that does. */
export class SearchRun implements Simulation {
  state: State = 'LOOKING';
  tick = 0;
  /** How many cells have been visited. */
  pops = 0;
  isOver = false;
  private readonly search: Search;

  constructor(
    readonly maze: Maze,
    readonly settings: SearchSettings,
    private readonly recorder = new Recorder(maze),
  ) {
    this.search = guideFor(settings).start(maze, settings, recorder);
    this.isOver = this.search.isEmpty === true;
    recorder.endTick(this.state);
  }

  get phase(): State {
    return this.state;
  }

  get nemo(): Cell {
    return this.search.nemo.cell;
  }

  get frontierSize(): number {
    return this.search.brain?.getSize() ?? 0;
  }

  /** From the start to the exit, or null while there is no route. */
  route(): ArrayLike<Cell> | null {
    return this.state === 'FREEDOM' ? this.search.route() : null;
  }

  step(): boolean {
    if (this.isOver) return false;
    const state = this.search.update(this.state);
    this.recorder.endTick(state);
    this.state = state;
    this.tick++;
    if (state === 'LOOKING' || state === 'FREEDOM') this.pops++;
    this.isOver = state === 'STUCK' || state === 'FREEDOM' || this.tick === MAX_TICKS;
    return true;
  }
}
