import type { Point } from '../../../grid/point.ts';
import type { Frame, Observer, Process } from '../../../languages/program.ts';
import type { Place } from '../../../languages/source.ts';
import type { FunctionInfo } from '../../../languages/types.ts';
import { partsOf, type Slot, targetOf, type Value } from '../../../languages/values.ts';
import { type Cell, NO_CELL } from '../../../maze/maze.ts';
import type { EventLog } from '../../../replay/event-log.ts';
import { type EventKind, NEMO } from '../../../replay/events.ts';
import { STATES, type State } from '../../../replay/state.ts';
import { isAdd, isDelete, isReader, positionOf, type Role } from '../../structure/contract.ts';
import type { Container } from './containers.ts';
import { HelperCalls } from './helper-calls.ts';
import { pointOf, type SearchApi, stateOf } from './search-api.ts';

const MOST_EARLY_CALLS = 1000;

/** A parameter's value, or what it refers to. */
const argumentIn = (slot: Slot | undefined): Value | undefined => (targetOf(slot?.read()) ?? slot)?.read();

/**
 * Writes to a log the calls that the player makes on its own structures, its position and its state. The containers are
 * the log's structures. A `note` with a container's number is a call that may have changed it in some unknown way.
 */
export class CallLogger implements Observer {
  /** Whether a call that was written has not returned yet. */
  isInCall = false;
  nemo: Cell;

  /** The names of the methods that are called most, and that the log has no event for. */
  private readonly onlyReads: ReadonlySet<string>;
  private readonly helpers: HelperCalls;
  private player: Slot | undefined;
  /** The call on a container that is under way. What that calls in turn is not logged. */
  private inside: Frame | undefined;
  /** Calls on objects that may turn out to be the player's containers, until the player has been made. */
  private early: (() => void)[] | undefined = [];
  /** What each container holds if it works, from its front or from the next to leave. */
  private readonly held: Cell[][];
  private state: State = 'LOOKING';
  /** What the present tick may still write, and add to the containers, before it counts as having run away. */
  private room = { events: Number.POSITIVE_INFINITY, growth: Number.POSITIVE_INFINITY };

  constructor(
    private readonly log: EventLog,
    private readonly process: Process,
    private readonly api: SearchApi,
    private readonly containers: readonly Container[],
  ) {
    this.held = containers.map(() => []);
    const namesOf = (reads: boolean): string[] =>
      containers.flatMap(({ methods }) =>
        Object.entries(methods).flatMap(([role, { name }]) =>
          (isReader(role as Role) && role !== 'peek') === reads ? name : [],
        ),
      );
    this.onlyReads = new Set(namesOf(true).filter((name) => !namesOf(false).includes(name)));
    this.helpers = new HelperCalls(log, process, new Set(api.player.methods.map(({ place }) => place.file)));
    this.nemo = log.maze.start;
    log.addFish(this.nemo);
  }

  /** Steps alone would let a loop that pushes fill the log with millions of events. */
  beginTick(openCells: number): void {
    this.helpers.beginTick();
    this.room = { events: 5000 + 10 * openCells ** 2, growth: 1000 + 20 * openCells };
  }

  enter(frame: Frame): void {
    const { function: callee } = frame;
    const { api } = this;
    if (!this.inside) this.helpers.enter(frame);
    const isPlayersConstructor = callee.kind === 'constructor' && callee.owner === api.player;
    const mayMatter =
      isPlayersConstructor || callee === api.move || callee === api.setState || callee.owner?.typeArguments[0];
    if (this.inside || !mayMatter || this.onlyReads.has(callee.name)) return;
    const [self, ...parameters] = frame.variables();
    const object = targetOf(self?.read());
    if (isPlayersConstructor) this.player ??= object;
    const [id, args, place] = [this.idOf(object), parameters.map(argumentIn), this.process.frames.at(-2)?.place];
    if (id >= 0) {
      this.inside = frame;
      this.isInCall = this.writeCall(id, callee, args, place);
    } else if (object === this.player) {
      if (callee === api.move) this.writeMove(pointOf(args[0]), place);
      if (callee === api.setState) this.writeState(stateOf(args[0], api.stateNames), place);
    } else if (this.early && this.early.length < MOST_EARLY_CALLS)
      this.early.push(() => this.idOf(object) >= 0 && this.writeCall(this.idOf(object), callee, args, place));
  }

  /** The player has been made. If it is given, it may have filled its containers before they were its own. */
  meet(player: Slot | undefined): void {
    this.player = player ?? this.player;
    for (const write of (player && this.early) ?? []) write();
    this.early = undefined;
    const { process, api } = this;
    for (const field of partsOf(player?.read())) {
      const place = (): Place | undefined => process.frames.at(-1)?.place;
      if (/^[#_]?position$/.test(field.name))
        process.watch?.(field, () => this.writeMove(pointOf(argumentIn(field)), place()));
      if (/^[#_]?state$/.test(field.name))
        process.watch?.(field, () => this.writeState(stateOf(field.read(), api.stateNames), place()));
    }
  }

  leave(frame: Frame, result: () => Value | undefined): void {
    if (!this.inside) this.helpers.leave(frame, result);
    if (frame === this.inside) [this.inside, this.isInCall] = [undefined, false];
  }

  /** Catches up with changes that were made by no method that is watched. */
  settle(position: Point, state: State): void {
    if (this.log.cellAt(position) !== this.nemo) this.writeMove(position);
    if (state !== this.state) this.writeState(state);
  }

  private idOf(object: Slot | undefined): number {
    const member = partsOf(object && this.player?.read()).find(
      (slot) => slot === object || (slot.type.kind !== 'class' && targetOf(slot.read()) === object),
    );
    return this.containers.findIndex(({ name }) => name === member?.name);
  }

  private writeMove(point: Point, place?: Place): void {
    this.nemo = this.log.cellAt(point);
    this.writeEvent('move', NEMO, this.nemo, place);
  }

  private writeState(state: State, place?: Place): void {
    this.state = state;
    this.writeEvent('state', 0, STATES.indexOf(state), place);
  }

  /** Tells whether it is a push, a pop or a peek. */
  private writeCall(id: number, callee: FunctionInfo, args: readonly (Value | undefined)[], place?: Place): boolean {
    const [{ methods, structure }, cells] = [this.containers[id] as Container, this.held[id] as Cell[]];
    const isCalled = (role: Role): boolean =>
      methods[role]?.name === callee.name && methods[role].takes.length === callee.parameters.length;
    const action = (Object.keys(methods) as Role[]).find(isCalled);
    if (action === undefined) {
      if (callee.kind !== 'constructor') this.writeEvent('note', id, 0, place);
      return false;
    }
    const argument = (kind: string): Value | undefined => args[methods[action]?.takes.indexOf(kind) ?? -1];
    const at = positionOf({ action, index: Number(argument('number')) }, structure, cells.length) ?? -1;
    if (isAdd(action)) {
      const cell = this.log.cellAt(pointOf(argument('item')));
      cells.splice(at, 0, cell);
      this.writeEvent('push', id, cell, place, at);
    } else if (isDelete(action))
      this.writeEvent('pop', id, (at >= 0 ? cells.splice(at, 1)[0] : undefined) ?? NO_CELL, place, at);
    else if (action === 'peek') this.writeEvent('peek', id, cells[0] ?? NO_CELL, place);
    else return false;
    return true;
  }

  private writeEvent(kind: EventKind, subject: number, value: number, place?: Place, index?: number): void {
    const { room, process } = this;
    this.helpers.countEvent();
    room.growth += Number(kind === 'pop') - Number(kind === 'push');
    if (--room.events < 0 || room.growth < 0) process.interrupt();
    this.log.write(this.log.operation(kind, subject, place), value);
    const isOnList = index !== undefined && this.containers[subject]?.structure === 'list';
    if (isOnList && value !== NO_CELL) this.log.writeDetail(subject, index);
  }
}
