import { FIRST_MOVE, samePoint } from '../../checking/trace.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import type { Maze } from '../../maze/maze.ts';
import type { State } from '../../replay/state.ts';
import type { SearchSettings } from '../../searches/catalogue.ts';
import { formatNumber } from '../../text/plain.ts';
import { type Act, COURSE_STATES, type Holder } from './recorder.ts';
import type { StudentRun } from './run.ts';

/** A student's run, for asking questions of. Its ticks count the calls of `update()`. */
export class Story {
  /** How many more calls of `update()` the student's first move takes than ours. */
  readonly lag: number;

  constructor(
    readonly run: StudentRun,
    readonly maze: Maze,
    readonly settings: SearchSettings,
    readonly frontier: Holder,
    private readonly stateNames: readonly string[],
  ) {
    const firstMove = run.moments.findIndex((moment) => !samePoint(moment, maze.pointOf(maze.start)));
    this.lag = firstMove > 0 ? firstMove - FIRST_MOVE : 0;
  }

  /** The acts up to the end of a tick that are of this kind, and of the holder and cell if those are given. */
  actsUntil(tick: number, kind: Act['kind'], holder?: Holder, cell?: Point): Act[] {
    return this.run.acts.filter(
      (act) =>
        act.tick <= tick &&
        act.kind === kind &&
        (!holder || act.holder === holder) &&
        (!cell || samePoint(act.cell, cell)),
    );
  }

  actsIn(tick: number): Act[] {
    return this.run.acts.filter((act) => act.tick === tick);
  }

  /** What a stack or queue held at the end of a tick, the next to leave first. Undefined if that is not known. */
  heldBy(holder: Holder, tick: number): Point[] | undefined {
    if (holder.structure === 'list' || this.actsUntil(tick, 'other', holder).length > 0) return undefined;
    const cells: Point[] = [];
    for (const { kind, cell } of this.run.acts.filter((act) => act.tick <= tick && act.holder === holder)) {
      if (kind === 'push' && cell) cells.push(cell);
      if (kind === 'pop') cells.splice(holder.structure === 'queue' ? 0 : -1, 1);
    }
    return holder.structure === 'queue' ? cells : cells.reverse();
  }

  /** The first tick after which Nemo was on a cell, or -1. */
  firstOn(cell: Point): number {
    return this.run.moments.findIndex((moment) => samePoint(moment, cell));
  }

  /** As in `tick 4`, numbered as in our own run. */
  nameTick(tick: number): string {
    return tick === 0 ? 'the start' : `tick ${formatNumber(this.ourTick(tick))}`;
  }

  ourTick(tick: number): number {
    return Math.max(Math.min(tick, 1), tick - this.lag);
  }

  nameState(state: State | undefined): string {
    return state ? (this.stateNames[COURSE_STATES.indexOf(state)] ?? state) : 'no state';
  }

  /** As in `m_look.pop() takes (1,2)`. */
  formatAct({ kind, method, holder, cell, state }: Act): string {
    const callee = holder ? `${holder.name}.${method}` : method;
    const point = cell ? formatPoint(cell) : 'nothing, as it is empty';
    if (kind === 'pop' || kind === 'peek') return `${callee}() ${kind === 'pop' ? 'takes' : 'gives'} ${point}`;
    if (kind === 'other') return callee;
    return `${callee}(${kind === 'state' ? this.nameState(state) : point})`;
  }
}
