import { FIRST_MOVE, samePoint, type Trace, traceOf } from '../../checking/trace.ts';
import type { Point } from '../../grid/point.ts';
import type { Maze } from '../../maze/maze.ts';
import type { EventKind } from '../../replay/events.ts';
import { Player } from '../../replay/player.ts';
import type { State } from '../../replay/state.ts';
import type { SearchSettings } from '../../searches/catalogue.ts';
import { formatNumber } from '../../text/plain.ts';
import { Crash } from '../running/crash.ts';
import { type Act, actsOf, formatAct, nameState } from './act.ts';
import type { Holder } from './holders.ts';
import type { Searcher, StudentRun } from './run.ts';

export interface Sighting extends Point {
  readonly state: State;
}

/** A student's run, for asking questions of. Its ticks count the calls of `update()`. */
export class Story {
  readonly maze: Maze;
  readonly frontier: Holder;
  readonly acts: Act[] = [];
  /** Nemo after each tick that came to its end. */
  readonly moments: Sighting[] = [];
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
    const player = new Player(log);
    do {
      for (const act of actsOf(player, searcher.holders)) this.acts.push(act);
      this.moments.push({ ...log.pointOf(player.nemo), state: player.state });
    } while (player.step());
    if (run.end instanceof Crash) this.moments.pop();
    const firstMove = this.moments.findIndex((moment) => !samePoint(moment, this.start));
    this.lag = firstMove > 0 ? firstMove - FIRST_MOVE : 0;
  }

  get start(): Point {
    return this.maze.pointOf(this.maze.start);
  }

  /** As the trace checker takes a run. */
  get trace(): Trace {
    const entries = this.moments.map((moment, tick) => ({ ...moment, line: tick }));
    return traceOf({ form: 'lines', entries, notes: [] }, this.start);
  }

  /** Whether `update()` came back each time without a move or a call on any structure. */
  get isUnwritten(): boolean {
    return this.moments.length > 1 && this.acts.every(({ tick, kind }) => tick === 0 || kind === 'state');
  }

  /** The acts up to the end of a tick that are of this kind, and of the holder and cell if those are given. */
  actsUntil(tick: number, kind: EventKind, holder?: Holder, cell?: Point): Act[] {
    const isWanted = (act: Act): boolean => (!holder || act.holder === holder) && (!cell || samePoint(act.cell, cell));
    return this.acts.filter((act) => act.tick <= tick && act.kind === kind && isWanted(act));
  }

  actsIn(tick: number, kind?: EventKind, holder?: Holder): Act[] {
    return (kind ? this.actsUntil(tick, kind, holder) : this.acts).filter((act) => act.tick === tick);
  }

  /** What a stack or queue held at the end of a tick, the next to leave first. Undefined if that is not known. */
  heldBy(holder: Holder, tick: number): Point[] | undefined {
    if (holder.structure === 'list' || this.actsUntil(tick, 'note', holder).length > 0) return undefined;
    const player = new Player(this.run.log);
    while (player.tick < tick && player.step());
    const cells = player.structures[this.searcher.holders.indexOf(holder)]?.cells() ?? [];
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
    return nameState(state, this.searcher.roles.stateNames);
  }

  formatAct(act: Act): string {
    return formatAct(act, this.searcher.roles.stateNames);
  }
}
