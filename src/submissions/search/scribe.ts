import type { Point } from '../../grid/point.ts';
import { type Cell, NO_CELL } from '../../maze/maze.ts';
import type { EventLog } from '../../replay/event-log.ts';
import { type EventKind, NEMO } from '../../replay/events.ts';
import { STATES, type State } from '../../replay/state.ts';
import type { Site } from '../building/sites.ts';
import type { Role } from '../contract/roles.ts';
import type { StepAction } from '../contract/step.ts';
import type { Cast } from '../roles/cast.ts';
import type { SearchRoles } from '../roles/edition.ts';
import { barePlace } from '../running/describe-crash.ts';
import type { Sandbox, Watcher } from '../running/sandbox.ts';
import { indexToAdd, indexToUse, isDelete } from '../structures/steps.ts';
import { COURSE_STATES } from './act.ts';
import type { Holder } from './holders.ts';

/**
 * Writes to a log the calls that the player makes on its own structures, its position and its state. The holders are
 * the log's structures. A `note` with a holder's number is a call that may have changed it in some unknown way.
 */
export class Scribe implements Watcher {
  /** Whether a call that was written has not returned yet. */
  isInCall = false;
  nemo: Cell;

  private player: number | undefined;
  /** The depth of the call on a holder that is under way. What that calls in turn is its own affair. */
  private insideAt = -1;
  /** What each holder holds if it works, from its front or from the next to leave. */
  private readonly held: Cell[][];
  private state: State = 'LOOKING';
  /** What the present tick may still write, and add to the holders, before it counts as having run away. */
  private room = { events: Number.POSITIVE_INFINITY, growth: Number.POSITIVE_INFINITY };

  constructor(
    private readonly log: EventLog,
    private readonly sandbox: Sandbox,
    private readonly roles: SearchRoles,
    private readonly holders: readonly Holder[],
  ) {
    this.held = holders.map(() => []);
    this.nemo = log.maze.start;
    log.addFish(this.nemo);
  }

  /** Steps alone would let a loop that pushes fill the log with millions of events. */
  beginTick(openCells: number): void {
    this.room = { events: 5000 + 10 * openCells ** 2, growth: 1000 + 20 * openCells };
  }

  enter(routine: Site, self: number, first: number, second: number): void {
    if (routine.routine === this.roles.player.name) this.player ??= self;
    if (this.insideAt >= 0 || this.player === undefined) return;
    const offset = self - this.player;
    const id = this.holders.findIndex((holder) => holder.offset === offset);
    if (id >= 0) {
      this.insideAt = this.sandbox.stack.depth;
      this.writeCall(id, routine, [first, second]);
    } else if (offset === 0) {
      const role = roleOf(this.roles.actor, routine);
      if (role === 'move') this.writeMove(this.pointAt(first));
      if (role === 'setState') this.writeState(first);
    }
  }

  leave(): void {
    if (this.sandbox.stack.depth === this.insideAt) [this.insideAt, this.isInCall] = [-1, false];
  }

  /** Catches up with changes that were made by no method that is watched. Returns the state. */
  settle(position: number, state: number): State {
    const point = this.pointAt(position);
    if (this.log.cellAt(point) !== this.nemo) this.writeMove(point);
    if (COURSE_STATES[state] !== this.state) this.writeState(state);
    return this.state;
  }

  private pointAt(address: number): Point {
    return { x: this.sandbox.word(address), y: this.sandbox.word(address + 4) };
  }

  private writeMove(point: Point): void {
    this.nemo = this.log.cellAt(point);
    this.write('move', NEMO, this.nemo);
  }

  private writeState(state: number): void {
    this.state = COURSE_STATES[state] ?? 'LOOKING';
    this.write('state', 0, STATES.indexOf(this.state));
  }

  private writeCall(id: number, routine: Site, args: readonly number[]): void {
    const [{ cast, structure }, cells] = [this.holders[id] as Holder, this.held[id] as Cell[]];
    const role = roleOf(cast, routine);
    if (role === undefined) {
      if (routine.routine !== cast.declaration.name) this.write('note', id, 0);
      return;
    }
    const takes = cast.methods[role]?.takes ?? [];
    const step = { action: role as StepAction, index: args[takes.indexOf('number')] };
    const [addAt, at] = [indexToAdd(step, structure, cells.length), indexToUse(step, cells.length) ?? -1];
    if (addAt !== undefined) {
      const cell = this.log.cellAt(this.pointAt(args[takes.indexOf('item')] ?? 0));
      cells.splice(addAt, 0, cell);
      this.write('push', id, cell, addAt);
    } else if (isDelete(step)) this.write('pop', id, (at >= 0 ? cells.splice(at, 1)[0] : undefined) ?? NO_CELL, at);
    else if (role === 'peek') this.write('peek', id, cells[0] ?? NO_CELL);
    else return;
    this.isInCall = true;
  }

  private write(kind: EventKind, subject: number, value: number, index?: number): void {
    const { room, sandbox } = this;
    room.growth += Number(kind === 'pop') - Number(kind === 'push');
    if (--room.events < 0 || room.growth < 0) sandbox.stack.hurry();
    const caller = sandbox.stack.here;
    this.log.write(this.log.operation(kind, subject, caller && barePlace(caller)), value);
    const isOnList = index !== undefined && this.holders[subject]?.structure === 'list';
    if (isOnList && value !== NO_CELL) this.log.writeDetail(subject, index);
  }
}

function roleOf({ methods }: Cast, { routine, arity }: Site): Role | undefined {
  const plays = (role: Role): boolean => methods[role]?.name === routine && methods[role].takes.length === arity;
  return (Object.keys(methods) as Role[]).find(plays);
}
