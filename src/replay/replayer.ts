import type { Cell, Maze } from '../maze/maze.ts';
import { Discoveries } from './discoveries.ts';
import type { EventLog } from './event-log.ts';
import { NEMO, type StructureInfo } from './events.ts';
import { HeapReplica } from './heap-replica.ts';
import { Progress } from './progress.ts';
import type { LogPosition, Replica } from './replica.ts';
import { ListReplica, QueueReplica, StackReplica, type StructureReplica, type StructureView } from './replicas.ts';
import type { State } from './state.ts';
import { Visits } from './visits.ts';

/** Steps forward and back through any log, and its replicas follow. It starts at the end of tick 0. */
export class Replayer {
  readonly maze: Maze;
  readonly structures: readonly StructureView[];
  /** The first structure of each sort, if there is one. */
  readonly frontier: StructureView | undefined;
  readonly backtrack: StructureView | undefined;
  readonly route: StructureView | undefined;
  readonly discovered: Discoveries | undefined;
  /** Every set. Where there are two fish, each has one, in the same order. */
  readonly sets: readonly Discoveries[];
  /** The latest tick. `position` can be anywhere in it. */
  tick = 0;
  /** How many events have been played. */
  position = 0;
  /** Where the latest tick's events begin and end. */
  tickStart = 0;
  tickEnd: number;
  private readonly progress: Progress;
  private readonly visits: Visits;
  private readonly replicas: readonly Replica[];

  constructor(readonly log: EventLog) {
    this.maze = log.maze;
    const structures = log.structures.map((info, id) => replicaOf(this, id, info));
    this.structures = structures;
    this.frontier = this.structures.find(({ info }) => info.role === 'frontier');
    this.backtrack = this.structures.find(({ info }) => info.role === 'way');
    this.route = this.structures.find(({ info }) => info.role === 'route');
    this.sets = this.structures.filter((structure) => structure instanceof Discoveries);
    this.discovered = this.sets[0];
    this.progress = new Progress(this);
    this.visits = new Visits(this);
    this.replicas = [this.progress, this.visits, ...structures];
    this.tickEnd = log.endOfTick(0);
    this.goTo(this.tickEnd);
  }

  /** Each fish's cell. */
  get fish(): readonly Cell[] {
    return this.progress.fish;
  }

  get state(): State {
    return this.progress.state;
  }

  /** How many visits there have been. */
  get pops(): number {
    return this.visits.count;
  }

  get nemo(): Cell {
    return this.fish[NEMO] as Cell;
  }

  /** Whether the log has no later tick. */
  get isAtEnd(): boolean {
    return this.tickEnd === this.log.length;
  }

  /** By any fish. */
  isDiscovered(cell: Cell): boolean {
    return this.sets.some((set) => set.has(cell));
  }

  /** 0 if the cell has not been visited. */
  visitTickOf(cell: Cell): number {
    return this.visits.tickOf(cell);
  }

  /** To the end of the next tick. False, having done nothing, if there is none. */
  step(): boolean {
    if (this.isAtEnd) return false;
    this.tick++;
    this.tickStart = this.tickEnd;
    this.tickEnd = this.log.endOfTick(this.tickStart);
    this.position = this.tickEnd;
    return true;
  }

  /** To the end of the tick before. False, having done nothing, at tick 0. */
  stepBack(): boolean {
    if (this.tick === 0) return false;
    this.goTo(this.tickStart);
    this.tickEnd = this.tickStart;
    this.tickStart = this.log.startOfTick(this.tickEnd);
    this.tick--;
    return true;
  }

  /** To a position within the latest tick. */
  goTo(position: number): void {
    this.position = position;
  }

  /** Brings every replica up to date, so that the next read takes no time. */
  catchUp(): void {
    for (const replica of this.replicas) replica.catchUp();
  }
}

function replicaOf(replayer: LogPosition, id: number, { kind }: StructureInfo): StructureReplica | Discoveries {
  const replicas = { stack: StackReplica, queue: QueueReplica, list: ListReplica, heap: HeapReplica, set: Discoveries };
  return new replicas[kind](replayer, id);
}
