import { formatPoint, type Point } from '../../../grid/point.ts';
import { RunError } from '../../../languages/run-error.ts';
import type { Place } from '../../../languages/source.ts';
import type { FunctionInfo } from '../../../languages/types.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { EventKind } from '../../../replay/events.ts';
import { Replayer } from '../../../replay/replayer.ts';
import type { State } from '../../../replay/state.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import { formatNumber } from '../../../text/plain.ts';
import { FIRST_MOVE, samePoint, type Trace, traceOf } from '../judge/trace.ts';
import type { Container } from './containers.ts';
import { type Event, eventsOf, formatEvent } from './events.ts';
import type { Searcher, StudentRun } from './run.ts';

export interface Position extends Point {
  readonly state: State;
}

/** A student's run, for asking questions of. Its ticks count the calls of `update()`. */
export class RunHistory {
  readonly maze: Maze;
  readonly frontier: Container;
  readonly events: Event[] = [];
  /** Nemo after each tick that came to its end. */
  readonly positions: Position[] = [];
  /** How many more calls of `update()` the student's first move takes than ours. */
  readonly lag: number;

  constructor(
    readonly run: StudentRun,
    private readonly searcher: Required<Searcher>,
    /** What it is held against. */
    readonly settings: SearchSettings,
  ) {
    const { log } = run;
    [this.maze, this.frontier] = [log.maze, searcher.frontier];
    const replayer = new Replayer(log);
    do {
      for (const event of eventsOf(replayer, searcher.containers)) this.events.push(event);
      this.positions.push({ ...log.pointOf(replayer.nemo), state: replayer.state });
    } while (replayer.step());
    if (run.end instanceof RunError) this.positions.pop();
    const firstMove = this.positions.findIndex((position) => !samePoint(position, this.start));
    this.lag = firstMove > 0 ? firstMove - FIRST_MOVE : 0;
  }

  get start(): Point {
    return this.maze.pointOf(this.maze.start);
  }

  /** Where to look if the log shows no better line. */
  get update(): FunctionInfo | undefined {
    return this.searcher.api.player.methods.find(({ name }) => name === 'update');
  }

  isPlayers({ file }: Place): boolean {
    return this.searcher.api.player.methods.some(({ place }) => place.file === file);
  }

  /** As the judge takes a run. */
  get trace(): Trace {
    const entries = this.positions.map((position, tick) => ({ ...position, line: tick }));
    return traceOf({ form: 'lines', entries, notes: [] }, this.start);
  }

  /** Whether Nemo ever moves to a cell where he has been before. */
  get retreats(): boolean {
    const { moves } = this.trace;
    return new Set(moves.map(formatPoint)).size < moves.filter((move, i) => !samePoint(move, moves[i - 1])).length;
  }

  /** Whether `update()` came back each time without a move or a call on any structure. */
  get isUnwritten(): boolean {
    return this.positions.length > 1 && this.events.every(({ tick, kind }) => tick === 0 || kind === 'state');
  }

  /** The events up to the end of a tick that are of this kind, and of the container and cell if those are given. */
  eventsUntil(tick: number, kind: EventKind, container?: Container, cell?: Point): Event[] {
    const isWanted = (event: Event): boolean =>
      (!container || event.container === container) && (!cell || samePoint(event.cell, cell));
    return this.events.filter((event) => event.tick <= tick && event.kind === kind && isWanted(event));
  }

  eventsIn(tick: number, kind?: EventKind, container?: Container): Event[] {
    return (kind ? this.eventsUntil(tick, kind, container) : this.events).filter((event) => event.tick === tick);
  }

  /** What a stack or queue held at the end of a tick, the next to leave first. Undefined if that is not known. */
  heldBy(container: Container, tick: number): Point[] | undefined {
    if (container.structure === 'list' || this.eventsUntil(tick, 'note', container).length > 0) return undefined;
    const replayer = new Replayer(this.run.log);
    while (replayer.tick < tick && replayer.step());
    const cells = replayer.structures[this.searcher.containers.indexOf(container)]?.cells() ?? [];
    return Array.from(cells, (cell) => this.run.log.pointOf(cell));
  }

  /** As in `tick 4`, numbered as in our own run. */
  nameTick(tick: number): string {
    return tick === 0 ? 'the start' : `tick ${formatNumber(this.ourTick(tick))}`;
  }

  ourTick(tick: number): number {
    return Math.max(Math.min(tick, 1), tick - this.lag);
  }

  nameState(state: State | undefined): string {
    return this.searcher.api.stateNames[state ?? 'LOOKING'];
  }

  formatEvent(event: Event): string {
    return formatEvent(event, this.searcher.api.stateNames);
  }
}
