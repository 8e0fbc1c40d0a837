import { IntLog } from '../collections/int-log.ts';
import type { Maze } from '../maze/maze.ts';
import type { ReversibleSimulation } from '../timeline/simulation.ts';
import { RewindableExplorer } from './rewindable-explorer.ts';
import type { RunSettings } from './settings.ts';
import { SharkHistory } from './shark-history.ts';
import { countSharksAt } from './sharks.ts';
import type { State } from './state.ts';

/** A watched run: Nemo, then the sharks, then the bites. The sharks never change the search. */
export class Aquarium implements ReversibleSimulation {
  readonly maze: Maze;
  readonly settings: RunSettings;
  readonly explorer: RewindableExplorer;
  /** How many bites there have been up to this tick. */
  bites = 0;
  private readonly sharkHistory: SharkHistory;
  /** The tick of each bite so far met. With these known, ticks that are run again need no sharks. */
  private readonly biteTicks = new IntLog();
  private farthestTick = 0;

  constructor(maze: Maze, settings: RunSettings) {
    this.maze = maze;
    this.settings = settings;
    this.explorer = new RewindableExplorer(maze, settings);
    this.sharkHistory = new SharkHistory(maze, settings.sharks, settings.seed);
  }

  get tick(): number {
    return this.explorer.tick;
  }

  get isOver(): boolean {
    return this.explorer.isOver;
  }

  get phase(): State {
    return this.explorer.state;
  }

  /** Whether the latest tick had a bite. */
  get isBitten(): boolean {
    return this.bites > 0 && this.biteTicks.get(this.bites - 1) === this.tick;
  }

  /** Each shark's cell, now or at another tick. The array is reused, so copy it to keep it. */
  sharks(tick = this.tick): Int32Array {
    return this.sharkHistory.at(tick);
  }

  step(): boolean {
    if (!this.explorer.step()) return false;
    const { tick, biteTicks } = this;
    if (tick > this.farthestTick) {
      this.farthestTick = tick;
      for (let left = countSharksAt(this.sharks(), this.explorer.nemo); left > 0; left--) biteTicks.push(tick);
    }
    while (this.bites < biteTicks.getSize() && biteTicks.get(this.bites) === tick) this.bites++;
    return true;
  }

  stepBack(): boolean {
    while (this.isBitten) this.bites--;
    return this.explorer.stepBack();
  }
}
