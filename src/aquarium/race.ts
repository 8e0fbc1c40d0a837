import { IntLog } from '../collections/int-log.ts';
import type { Cell, Maze } from '../maze/maze.ts';
import { frontierSizeOf, isOneMove } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import type { State } from '../replay/state.ts';
import type { SearchSettings } from '../searches/catalog.ts';
import { MAX_TICKS, SearchRun } from '../searches/search-run.ts';
import type { ReversibleSimulation, Simulation } from '../timeline/simulation.ts';
import { Aquarium } from './aquarium.ts';
import { FrontierProfile } from './frontier-profile.ts';
import { adaptToMaze, DEFAULT_SETTINGS } from './settings.ts';

/** What may differ from lane to lane. */
export type LaneConfig = Pick<SearchSettings, 'algorithm' | 'teleport' | 'diagonal' | 'recording'>;

export const MIN_LANES = 2;
export const MAX_LANES = 4;

/** A run that takes part in a race, with or without a log. */
interface RaceRun extends Simulation {
  readonly frontierSize: number;
}

/** One search in a race, with its figures at the present tick. */
export class Lane implements RaceRun {
  readonly aquarium: Aquarium;
  readonly replayer: Replayer;
  /** What was asked for. On a maze with kelp, another search may run in its place. */
  readonly config: LaneConfig;
  /** Moves to a neighboring cell, by any fish. */
  cellsSwum = 0;
  /** Moves to any other cell. The cells that they pass over are not swum. */
  teleports = 0;
  /** Each tick at which the frontier was larger than ever before, and then that size. */
  private readonly records = new IntLog();
  /** Where each fish was when its moves were last counted. */
  private readonly counted: Cell[];

  constructor(maze: Maze, settings: SearchSettings) {
    this.aquarium = new Aquarium(maze, { ...DEFAULT_SETTINGS, ...adaptToMaze(maze, settings), sharks: 0 });
    this.config = settings;
    this.replayer = this.aquarium.replayer;
    this.counted = [...this.replayer.fish];
    this.noteRecord();
  }

  get tick(): number {
    return this.replayer.tick;
  }

  get isOver(): boolean {
    return this.aquarium.isOver;
  }

  get phase(): State {
    return this.replayer.state;
  }

  get frontierSize(): number {
    return frontierSizeOf(this.replayer);
  }

  get largestFrontier(): number {
    return this.records.get(this.records.getSize() - 1);
  }

  step(): boolean {
    if (!this.aquarium.step()) return false;
    this.countMoves(1);
    if (this.frontierSize > this.largestFrontier) this.noteRecord();
    return true;
  }

  stepBack(): void {
    const { records } = this;
    if (records.get(records.getSize() - 2) === this.tick) {
      records.pop();
      records.pop();
    }
    this.aquarium.stepBack();
    this.countMoves(-1);
  }

  private noteRecord(): void {
    this.records.push(this.tick);
    this.records.push(this.frontierSize);
  }

  private countMoves(sign: number): void {
    const { replayer, counted } = this;
    for (let fish = 0; fish < counted.length; fish++) {
      const [from, to] = [counted[fish] as Cell, replayer.fish[fish] as Cell];
      if (from === to) continue;
      if (isOneMove(replayer, from, to)) this.cellsSwum += sign;
      else this.teleports += sign;
      counted[fish] = to;
    }
  }
}

/** Runs that share one clock. One that has ended waits for the rest. */
class Lockstep<T extends RaceRun> implements Simulation {
  tick = 0;

  constructor(
    readonly lanes: readonly T[],
    /** One for each lane. */
    readonly profiles: readonly FrontierProfile[],
    readonly tickLimit: number,
  ) {
    for (const index of lanes.keys()) this.chart(index);
  }

  get isOver(): boolean {
    return this.tick === this.tickLimit || this.lanes.every(({ isOver }) => isOver);
  }

  /** RACING until a lane has to wait, then WAITING, and at the end whether any lane got out. */
  get phase(): 'RACING' | 'WAITING' | 'FREEDOM' | 'STUCK' {
    const { lanes, tick } = this;
    if (this.isOver) return lanes.some(({ phase }) => phase === 'FREEDOM') ? 'FREEDOM' : 'STUCK';
    return lanes.some((lane) => lane.tick < tick) ? 'WAITING' : 'RACING';
  }

  step(): boolean {
    if (this.isOver) return false;
    this.tick++;
    for (let index = 0; index < this.lanes.length; index++) if (this.lanes[index]?.step()) this.chart(index);
    return true;
  }

  private chart(index: number): void {
    const { tick, frontierSize, isOver } = this.lanes[index] as T;
    this.profiles[index]?.record(tick, frontierSize, isOver);
  }
}

/** Several searches of one maze, without sharks. */
export class Race extends Lockstep<Lane> implements ReversibleSimulation {
  readonly maze: Maze;
  readonly order: string;

  /** The lanes share the ticks that one run may take, so that their logs together are no larger than its. */
  constructor(maze: Maze, order: string, configs: readonly LaneConfig[], ticksToShare = MAX_TICKS) {
    const lanes = configs.map((config) => new Lane(maze, { ...config, order }));
    const profiles = lanes.map(() => new FrontierProfile());
    super(lanes, profiles, Math.floor(ticksToShare / lanes.length));
    this.maze = maze;
    this.order = order;
  }

  stepBack(): boolean {
    if (this.tick === 0) return false;
    for (const lane of this.lanes) if (lane.tick === this.tick) lane.stepBack();
    this.tick--;
    return true;
  }

  catchUp(): void {
    for (const { replayer } of this.lanes) replayer.catchUp();
  }

  /** The same race without a log. It runs ahead to fill in the profiles. */
  freshCopy(): Simulation {
    const runs = this.lanes.map(({ aquarium }) => new SearchRun(this.maze, aquarium.settings));
    return new Lockstep(runs, this.profiles, this.tickLimit);
  }
}
