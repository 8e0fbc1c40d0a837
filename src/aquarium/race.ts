import { IntLog } from '../collections/int-log.ts';
import type { Maze } from '../maze/maze.ts';
import type { ReversibleSimulation, Simulation } from '../timeline/simulation.ts';
import { Aquarium } from './aquarium.ts';
import { Explorer, MAX_TICKS } from './explorer.ts';
import { FrontierProfile } from './frontier-profile.ts';
import { DEFAULT_SETTINGS, type SearchSettings } from './settings.ts';

/** What may differ from lane to lane. */
export type Entrant = Pick<SearchSettings, 'algorithm' | 'teleport'>;

export const FEWEST_LANES = 2;
export const MOST_LANES = 4;

/** A run that takes part in a race. */
interface Runner {
  readonly explorer: Explorer;
  readonly profile: FrontierProfile;
  step(): boolean;
}

/** One search in a race, with its figures at the present tick. */
export class Lane implements Runner {
  readonly aquarium: Aquarium;
  readonly profile = new FrontierProfile();
  /** Moves to a neighbouring cell. */
  cellsSwum = 0;
  /** Moves to any other cell. The cells that they pass over are not swum. */
  teleports = 0;
  /** Each tick at which the frontier was larger than ever before, and then that size. */
  private readonly records = new IntLog();

  constructor(maze: Maze, settings: SearchSettings) {
    this.aquarium = new Aquarium(maze, { ...DEFAULT_SETTINGS, ...settings, sharks: 0 });
    this.noteRecord();
  }

  get explorer(): Aquarium['explorer'] {
    return this.aquarium.explorer;
  }

  get largestFrontier(): number {
    return this.records.get(this.records.getSize() - 1);
  }

  /** There are no sharks, so the explorer is all that moves. */
  step(): boolean {
    const { explorer } = this;
    if (!explorer.step()) return false;
    this.countMove(1);
    if (explorer.brain.getSize() > this.largestFrontier) this.noteRecord();
    return true;
  }

  stepBack(): void {
    const { records, explorer } = this;
    if (records.get(records.getSize() - 2) === explorer.tick) {
      records.pop();
      records.pop();
    }
    this.countMove(-1);
    explorer.stepBack();
  }

  private noteRecord(): void {
    this.records.push(this.explorer.tick);
    this.records.push(this.explorer.brain.getSize());
  }

  private countMove(sign: number): void {
    const { maze, history, tick, nemo } = this.explorer;
    const distance = maze.distance(history.cellAt(tick - 1), nemo);
    if (distance === 1) this.cellsSwum += sign;
    else if (distance > 1) this.teleports += sign;
  }
}

/** Runs that share one clock. One that has ended waits for the rest. */
class Lockstep<T extends Runner> implements Simulation {
  readonly lanes: readonly T[];
  readonly tickLimit: number;
  tick = 0;

  constructor(lanes: readonly T[], tickLimit: number) {
    this.lanes = lanes;
    this.tickLimit = tickLimit;
    for (const lane of lanes) chart(lane);
  }

  get isOver(): boolean {
    return this.tick === this.tickLimit || this.lanes.every(({ explorer }) => explorer.isOver);
  }

  /** RACING until a lane has to wait, then WAITING, and at the end whether any lane got out. */
  get phase(): 'RACING' | 'WAITING' | 'FREEDOM' | 'STUCK' {
    const { lanes, tick } = this;
    if (this.isOver) return lanes.some(({ explorer }) => explorer.state === 'FREEDOM') ? 'FREEDOM' : 'STUCK';
    return lanes.some(({ explorer }) => explorer.tick < tick) ? 'WAITING' : 'RACING';
  }

  step(): boolean {
    if (this.isOver) return false;
    this.tick++;
    for (const lane of this.lanes) if (lane.step()) chart(lane);
    return true;
  }
}

function chart({ explorer, profile }: Runner): void {
  profile.record(explorer.tick, explorer.brain.getSize(), explorer.isOver);
}

/** Several searches of one maze, without sharks. */
export class Race extends Lockstep<Lane> implements ReversibleSimulation {
  readonly maze: Maze;
  readonly order: string;

  /** The lanes share the ticks that one run may take, so that their histories together are no larger than its. */
  constructor(maze: Maze, order: string, entrants: readonly Entrant[], ticksToShare = MAX_TICKS) {
    const lanes = entrants.map((entrant) => new Lane(maze, { ...entrant, order }));
    super(lanes, Math.floor(ticksToShare / lanes.length));
    this.maze = maze;
    this.order = order;
  }

  stepBack(): boolean {
    if (this.tick === 0) return false;
    for (const lane of this.lanes) if (lane.explorer.tick === this.tick) lane.stepBack();
    this.tick--;
    return true;
  }

  /** A fresh copy with no history. Running ahead, it fills in the lanes' profiles. */
  freshCopy(): Simulation {
    const runners = this.lanes.map(({ aquarium, profile }): Runner => {
      const explorer = new Explorer(this.maze, aquarium.settings);
      return { explorer, profile, step: () => explorer.step() };
    });
    return new Lockstep(runners, this.tickLimit);
  }
}
