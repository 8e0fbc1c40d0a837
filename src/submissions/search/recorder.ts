import type { Point } from '../../grid/point.ts';
import type { State } from '../../replay/state.ts';
import type { Executable } from '../building/build.ts';
import type { Site } from '../building/sites.ts';
import type { Place } from '../contract/report.ts';
import type { Cast } from '../roles/cast.ts';
import type { Edition, SearchRoles } from '../roles/edition.ts';
import type { Role, Structure } from '../roles/roles.ts';
import { placeOf } from '../running/describe-crash.ts';
import type { Sandbox, Watcher } from '../running/sandbox.ts';

/** In the order in which every edition declares them. */
export const COURSE_STATES: readonly State[] = ['LOOKING', 'STUCK', 'BACKTRACK', 'FREEDOM'];

/** A list, stack or queue of points that is a member of the player. */
export interface Holder {
  readonly name: string;
  readonly structure: Structure;
  readonly cast: Cast;
  readonly offset: number;
}

/** One thing that the player did. `other` is a call that may have changed a holder in a way that is not known. */
export interface Act {
  readonly kind: 'push' | 'pop' | 'peek' | 'other' | 'move' | 'state';
  /** The call of `update()` that it is in, from 1. The constructor is 0. */
  readonly tick: number;
  readonly place: Place | undefined;
  /** The method that was called. */
  readonly method: string;
  readonly holder?: Holder;
  /** What was pushed, popped or peeked at, or where Nemo went. Undefined if the holder was empty. */
  readonly cell?: Point;
  readonly state?: State;
}

const KINDS: Partial<Record<Role, Act['kind'] | 'read'>> = {
  push: 'push',
  addFront: 'push',
  addRear: 'push',
  pop: 'pop',
  peek: 'peek',
  isEmpty: 'read',
  size: 'read',
  find: 'read',
  getFront: 'read',
  getRear: 'read',
  getAt: 'read',
  print: 'read',
};
/** Far more than any run that is near to right has. */
const MAX_ACTS = 1_000_000;

export function holdersOf({ structures }: Edition, { player }: SearchRoles, { layouts }: Executable): Holder[] {
  return (layouts.get(player.fullName) ?? []).flatMap(({ name, type, offset }) => {
    const [, className, itemType = ''] = /^([\w:]+)<([\w:]+)>$/.exec(type) ?? [];
    const { structure, cast } = structures.find((one) => one.cast?.declaration.fullName === className) ?? {};
    const holdsPoints =
      layouts
        .get(itemType)
        ?.map((member) => member.type)
        .join() === 'int,int';
    return structure && cast && holdsPoints ? [{ name, structure, cast, offset }] : [];
  });
}

/** Writes down the calls that the player makes on its own structures, its position and its state. */
export class ActRecorder implements Watcher {
  readonly acts: Act[] = [];
  tick = 0;
  /** The recorded call that has not returned yet. */
  pending: Act | undefined;

  private player: number | undefined;
  /** The depth of the call on a holder that is under way. What that calls in turn is its own affair. */
  private insideAt = -1;
  /** What each stack and queue holds if it works, the oldest first. */
  private readonly held = new Map<Holder, Point[]>();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly roles: SearchRoles,
    private readonly holders: readonly Holder[],
  ) {}

  enter(routine: Site, self: number, first: number): void {
    if (this.insideAt >= 0) return;
    if (routine.routine === this.roles.player.name) this.player ??= self;
    if (this.player === undefined) return;
    const offset = self - this.player;
    const holder = this.holders.find((one) => one.offset === offset);
    if (holder) {
      this.insideAt = this.sandbox.stack.depth;
      if (routine.routine !== holder.cast.declaration.name) this.recordOn(holder, routine, first);
    } else if (offset === 0) {
      const role = roleOf(this.roles.actor, routine);
      if (role === 'move') this.record('move', routine, { cell: this.pointAt(first) });
      if (role === 'setState') this.record('state', routine, { state: COURSE_STATES[first] });
    }
  }

  leave(): void {
    if (this.sandbox.stack.depth === this.insideAt) [this.insideAt, this.pending] = [-1, undefined];
  }

  pointAt(address: number): Point {
    return { x: this.sandbox.word(address), y: this.sandbox.word(address + 4) };
  }

  private recordOn(holder: Holder, routine: Site, argument: number): void {
    const role = roleOf(holder.cast, routine);
    const kind = (role && KINDS[role]) ?? 'other';
    if (kind === 'read') return;
    const cells = this.held.get(holder) ?? [];
    this.held.set(holder, cells);
    const next = holder.structure === 'queue' ? 0 : cells.length - 1;
    if (kind === 'push') cells.push(this.pointAt(argument));
    const cell = kind === 'other' ? undefined : cells.at(kind === 'push' ? -1 : next);
    if (kind === 'pop') cells.splice(next, 1);
    this.pending = this.record(kind, routine, { holder, cell });
  }

  private record(kind: Act['kind'], { routine: method }: Site, rest: Pick<Act, 'holder' | 'cell' | 'state'>): Act {
    const caller = this.sandbox.stack.here;
    const act = { kind, tick: this.tick, place: caller && placeOf(caller), method, ...rest };
    // Past the limit a run has long gone wrong, and only its beginning is looked at.
    if (this.acts.length < MAX_ACTS) this.acts.push(act);
    return act;
  }
}

function roleOf({ methods }: Cast, { routine, arity }: Site): Role | undefined {
  return (Object.keys(methods) as Role[]).find(
    (role) => methods[role]?.name === routine && methods[role].takes.length === arity,
  );
}
