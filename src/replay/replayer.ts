import { IntLog } from '../collections/int-log.ts';
import { type Cell, type Maze, NO_CELL } from '../maze/maze.ts';
import { Discoveries } from './discoveries.ts';
import type { EventLog } from './event-log.ts';
import { NEMO, type Operation, type StructureInfo } from './events.ts';
import { HeapReplica } from './heap-replica.ts';
import { ListReplica, QueueReplica, type Replica, StackReplica, type StructureView } from './replicas.ts';
import { STATES, type State } from './state.ts';

/** Steps forward and back through any log, and rebuilds its structures. It starts at the end of tick 0. */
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
  /** Each fish's cell. */
  readonly fish: Cell[];
  state: State = 'LOOKING';
  /** How many visits there have been. */
  pops = 0;
  /** The latest tick. `position` can be anywhere in it. */
  tick = 0;
  /** How many events have been played. */
  position = 0;
  /** Where the latest tick's events begin and end. */
  tickStart = 0;
  tickEnd: number;
  /** The tick of each cell's first visit, or 0. */
  private readonly visitTicks: Int32Array;
  private readonly formerStates = new IntLog();

  constructor(readonly log: EventLog) {
    this.maze = log.maze;
    this.structures = log.structures.map((info, id) => replicaOf(info, id, log));
    this.frontier = this.structures.find(({ info }) => info.role === 'frontier');
    this.backtrack = this.structures.find(({ info }) => info.role === 'way');
    this.route = this.structures.find(({ info }) => info.role === 'route');
    this.sets = this.structures.filter((structure) => structure instanceof Discoveries);
    this.discovered = this.sets[0];
    this.fish = [...log.starts];
    this.visitTicks = new Int32Array(log.maze.cellCount);
    this.tickEnd = log.endOfTick(0);
    this.goTo(this.tickEnd);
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
    return this.visitTicks[cell] ?? 0;
  }

  /** To the end of the next tick. False, having done nothing, if there is none. */
  step(): boolean {
    if (this.isAtEnd) return false;
    if (this.position < this.tickEnd) this.goTo(this.tickEnd);
    this.tick++;
    this.tickStart = this.tickEnd;
    this.tickEnd = this.log.playTick(this.position, this);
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
    const { log } = this;
    for (; this.position < position; this.position++)
      this.play(log.operationAt(this.position), log.valueAt(this.position));
    while (this.position > position) this.undo(--this.position);
  }

  /** Applies one event. It is public only so that the log can call it. */
  play({ kind, subject }: Operation, value: number): void {
    if (kind === 'move') this.fish[subject] = value;
    else if (kind === 'push') this.replica(subject).push(value);
    else if (kind === 'discover') this.set(subject).add(value, this.nemo, this.tick);
    else if (kind === 'pop' && value !== NO_CELL) {
      const replica = this.replica(subject);
      replica.pop();
      if (isVisitedByPop(replica.info)) this.visit(value);
    } else if (kind === 'link') this.set(subject).linkLatest(value);
    else if (kind === 'visit') this.visit(value);
    else if (kind === 'state') {
      this.formerStates.push(STATES.indexOf(this.state));
      this.state = STATES[value] as State;
    }
  }

  /** A link is undone with its discovery. */
  private undo(at: number): void {
    const { kind, subject } = this.log.operationAt(at);
    const value = this.log.valueAt(at);
    if (kind === 'move') this.fish[subject] = this.log.fishBefore(at, subject);
    else if (kind === 'push') this.replica(subject).undoPush();
    else if (kind === 'discover') this.set(subject).undoAdd(value, this.tick);
    else if (kind === 'pop' && value !== NO_CELL) {
      const replica = this.replica(subject);
      replica.undoPop();
      if (isVisitedByPop(replica.info)) this.undoVisit(value);
    } else if (kind === 'visit') this.undoVisit(value);
    else if (kind === 'state') this.state = STATES[this.formerStates.pop()] as State;
  }

  private visit(cell: Cell): void {
    this.pops++;
    if (this.visitTicks[cell] === 0) this.visitTicks[cell] = this.tick;
  }

  private undoVisit(cell: Cell): void {
    this.pops--;
    if (this.visitTicks[cell] === this.tick) this.visitTicks[cell] = 0;
  }

  private replica(id: number): Replica {
    return this.structures[id] as Replica;
  }

  private set(id: number): Discoveries {
    return this.structures[id] as Discoveries;
  }
}

function isVisitedByPop({ role, own }: StructureInfo): boolean {
  return role === 'frontier' && own === undefined;
}

function replicaOf(info: StructureInfo, id: number, log: EventLog): Replica | Discoveries {
  const detailOf = (nth: number): number => log.detailOf(id, nth);
  switch (info.kind) {
    case 'stack':
      return new StackReplica(info);
    case 'queue':
      return new QueueReplica(info);
    case 'list':
      return new ListReplica(info, detailOf);
    case 'heap':
      return new HeapReplica(info, log.maze.cellCount, detailOf);
    case 'set':
      return new Discoveries(info, log.maze, log.isDiagonal);
  }
}
