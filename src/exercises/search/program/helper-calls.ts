import type { Point } from '../../../grid/point.ts';
import type { Frame, Process } from '../../../languages/program.ts';
import type { FunctionInfo } from '../../../languages/types.ts';
import { isUnset, partsOf, targetOf, type Value } from '../../../languages/values.ts';
import type { EventLog } from '../../../replay/event-log.ts';

/** A call from one of the player's functions to another. */
export interface HelperCall {
  readonly callee: FunctionInfo;
  readonly caller: Pick<Frame, 'function' | 'place'>;
  /** How many events its tick had when it began, and when it ended. */
  readonly from: number;
  readonly to: number;
  /** The points that it was given, and those that it returned. */
  readonly given: readonly Point[];
  readonly returned: readonly Point[];
  /** What it returned, if that is a number or a truth value. */
  readonly answer: number | boolean | undefined;
  readonly returnsUnset?: boolean;
}

const MOST_CALLS = { tick: 100, all: 5000 };

/** The calls of helpers in each tick of a run. */
export class HelperCalls {
  private static readonly byLog = new WeakMap<EventLog, HelperCalls>();
  private readonly ticks: HelperCall[][] = [];
  private readonly open = new Map<Frame, Omit<HelperCall, 'to' | 'answer' | 'returned'>>();
  /** Such as `stuck()`. These come with the starter. */
  private readonly askedByGame = new Set<FunctionInfo>();
  private readonly room = { ...MOST_CALLS };
  private events = 0;

  constructor(
    log: EventLog,
    private readonly process: Process,
    /** The player's. */
    private readonly files: ReadonlySet<string>,
  ) {
    HelperCalls.byLog.set(log, this);
  }

  /** In the order in which they ended. */
  static in(log: EventLog, tick: number): readonly HelperCall[] {
    const own = HelperCalls.byLog.get(log);
    return [...(own?.ticks[tick] ?? []), ...(own?.ticks.length === tick + 1 ? own.cutShort() : [])];
  }

  beginTick(): void {
    this.ticks.push([]);
    [this.events, this.room.tick] = [0, MOST_CALLS.tick];
  }

  countEvent(): void {
    this.events++;
  }

  /** The calls that a crash has cut short, the innermost first. */
  private cutShort(): HelperCall[] {
    const end = { to: Number.POSITIVE_INFINITY, answer: undefined, returned: [] };
    return [...this.open.values()].reverse().map((call) => ({ ...call, ...end }));
  }

  enter(frame: Frame): void {
    const callee = frame.function;
    if (!this.files.has(callee.place.file) || callee.kind.endsWith('structor')) return;
    // One such as `aquarium()` only hands out a member.
    if (callee.result.kind === 'pointer' && callee.parameters.length === 0) return;
    const outer = this.process.frames.at(-2);
    const caller = outer && { function: outer.function, place: outer.place };
    if (!caller || !this.files.has(caller.place.file)) this.askedByGame.add(callee);
    else if (!this.askedByGame.has(callee) && this.room.tick-- > 0 && this.room.all-- > 0) {
      const given = frame.variables().flatMap((slot) => (slot.name === 'this' ? [] : pointsIn(slot.read(), 1)));
      this.open.set(frame, { callee, caller, from: this.events, given });
    }
  }

  leave(frame: Frame, result: () => Value | undefined): void {
    const call = this.open.get(frame);
    if (!call) return;
    this.open.delete(frame);
    const value = result();
    const answer = typeof value === 'number' || typeof value === 'boolean' ? value : undefined;
    const returnsUnset = isUnset(value) || partsOf(value).some((part) => isUnset(part.read()));
    this.ticks.at(-1)?.push({ ...call, to: this.events, answer, returnsUnset, returned: pointsIn(value, 2) });
  }
}

/** A point is an object of two numbers. It may be behind a pointer, or in an array. */
function pointsIn(value: Value | undefined, depth: number): Point[] {
  const target = targetOf(value);
  if (target) return depth > 0 ? pointsIn((target.parent ?? target).read(), depth - 1) : [];
  const parts = partsOf(value)
    .slice(0, 8)
    .map((part) => part.read());
  const [x, y] = parts;
  if (parts.length === 2 && typeof x === 'number' && typeof y === 'number') return [{ x, y }];
  return depth > 0 ? parts.flatMap((part) => pointsIn(part, depth - 1)) : [];
}
