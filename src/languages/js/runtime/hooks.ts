import { isComposite, isLiteral, partsOf, type Value } from '../../values.ts';
import type { Access, HOOKS, JsFunction, Site } from '../source/tables.ts';
import { overflowError } from './errors.ts';
import type { Exceptions } from './exceptions.ts';
import type { Address } from './heap.ts';
import { JsFrame, type Machine } from './machine.ts';
import type { ObjectSlot } from './object-slot.ts';
import type { StepCounter } from './step-counter.ts';

const isSame = (a: Value | undefined, b: Value): boolean =>
  Object.is(a, b) || (isLiteral(a) && isLiteral(b) && a.text === b.text);

/** Answers the instrumented code. Each hook gets the address of its first argument, and the others follow 8 bytes apart. */
export class Hooks implements Record<(typeof HOOKS)[number], (argv: Address, argc: number) => void> {
  /** What to do after an assignment, by the field's name. */
  readonly watches = new Map<string | undefined, () => void>();
  /** The object that a call from outside is made on. */
  receiver: Address = 0;
  /** Whether the latest call from outside ended without a `return`. */
  hasFallenOff = false;
  /** The calls that can stop and go on later, by their tokens. */
  private readonly resumable = new Map<Address, JsFrame>();
  /** Calls that an exception has ended. The observer is told only if it is caught, and the run goes on. */
  private unwound: JsFrame[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly counter: StepCounter,
    private readonly exceptions: Exceptions,
  ) {}

  enter(argv: Address, argc: number): void {
    const { machine } = this;
    const { heap, frames, observer } = machine;
    this.settle();
    const info = machine.executable.tables.definitions[heap.word(argv)] as JsFunction;
    const frame = new JsFrame(machine, info, heap.objectAt(argv + 8));
    if (observer && info.isArrow) {
      const receiver = frames.length > 0 ? frames.at(-1)?.receivers?.get(info.name) : this.receiver;
      const isMethod =
        receiver && machine.slots.definitionOf(heap.objectAt(heap.find(receiver, info.name) ?? 0)) === info;
      if (isMethod) frame.receiver = machine.pointerTo('this', machine.slots.object(receiver), 'stack');
    }
    if (argc > 2) this.resumable.set(heap.objectAt(argv + 16), frame);
    machine.push(frame);
    if (frames.length > machine.maxDepth) throw overflowError(machine);
    this.counter.spend(1);
    observer?.enter?.(frame);
  }

  leave(result: Address): void {
    const { machine } = this;
    const { heap, frames } = machine;
    const frame = frames.at(-1);
    if (!frame) return;
    this.report(frame);
    const object = heap.objectAt(result);
    const hasFallenOff = object !== 0 && heap.kindOf(object) === 'builtin';
    if (frames.length === 1) this.hasFallenOff = hasFallenOff;
    if (frame.isThrowing) this.unwound.push(frame);
    else {
      this.settle();
      machine.observer?.leave?.(frame, () => (hasFallenOff ? undefined : machine.slots.valueAt(result)));
    }
    frame.scope = 0;
    machine.pop();
  }

  suspend(token: Address): void {
    const { machine } = this;
    const frame = this.resumable.get(machine.heap.objectAt(token));
    if (!frame || frame !== machine.frames.at(-1)) return;
    this.report(frame);
    machine.observer?.leave?.(frame, () => undefined);
    machine.pop();
  }

  resume(token: Address): void {
    const { machine } = this;
    const frame = this.resumable.get(machine.heap.objectAt(token));
    if (!frame || frame === machine.frames.at(-1)) return;
    machine.push(frame);
    machine.observer?.enter?.(frame);
  }

  /** A line is about to run, and lines are observed. */
  step(argv: Address): void {
    const { machine } = this;
    const { heap, slots, observer } = machine;
    const frame = machine.frames.at(-1);
    if (!frame) return;
    const site = machine.executable.tables.sites[heap.word(argv)] as Site;
    [frame.scope, frame.names] = [heap.objectAt(argv + 8), site.locals];
    this.settle();
    this.report(frame);
    machine.set('site', site.id);
    observer?.line?.();
    for (const [name, variable] of heap.variablesOf(frame.scope)) {
      const isAssigned = site.assigned.has(name);
      if (isAssigned)
        this.later(frame, () => slots.showing(variable).map((slot) => machine.observer?.write?.(slot, true)));
      else if (observer?.read && site.used.has(name))
        for (const slot of slots.showing(variable)) if (slot.parent) observer.read(slot);
    }
  }

  turn(argv: Address): void {
    this.counter.turn(this.machine.executable.tables.sites[this.machine.heap.word(argv)] as Site);
  }

  /** A member of an object is about to be read, written or called. */
  touch(argv: Address): void {
    const { heap, slots, frames, observer, watchesLines, executable } = this.machine;
    const { name, use } = executable.tables.accesses[heap.word(argv)] as Access;
    const [address, frame] = [heap.objectAt(argv + 8), frames.at(-1)];
    if (!address || !frame) return;
    if (use === 'call' && name) frame.receivers = (frame.receivers ?? new Map()).set(name, address);
    if (!watchesLines) return;
    // An object that nobody has seen yet is read when it is.
    const object = observer?.read ? slots.object(address) : slots.knownObject(address);
    if (!object) return;
    if (observer?.read && use !== 'write') observer.read((name && object.field(name)) || object);
    // A method of the student's reports its own writes. One of an array, a Map or a Set does not.
    if (use === 'write' || (use === 'call' && heap.kindOf(address) !== 'plain'))
      this.compareLater(frame, object, use === 'write' ? name : undefined);
  }

  /** A field, or a variable that may count as one, has been assigned to. */
  assigned(argv: Address): void {
    const { heap, executable } = this.machine;
    this.watches.get(executable.tables.accesses[heap.word(argv)]?.name)?.();
  }

  /** The student's code throws a value, or rejects a promise with it. */
  throw(value: Address): void {
    this.exceptions.begin(value, true);
  }

  /** An exception is leaving the innermost call. */
  unwind(value: Address): void {
    const { machine } = this;
    const frame = machine.frames.at(-1);
    if (!frame) return;
    if (!this.exceptions.originOf(value)) this.exceptions.begin(value, false);
    frame.isThrowing = true;
  }

  /** An exception is caught. */
  catch(value: Address): void {
    this.exceptions.end(value);
    this.settle();
  }

  /** A file begins to run. */
  globals(argv: Address): void {
    const { heap, executable, modules } = this.machine;
    const closure = heap.objectAt(argv + 8);
    heap.keep(closure);
    modules.set(executable.tables.sites[heap.word(argv)]?.place.file ?? '', heap.variablesOf(closure));
  }

  private settle(): void {
    if (this.unwound.length === 0) return;
    for (const frame of this.unwound) this.machine.observer?.leave?.(frame, () => undefined);
    this.unwound = [];
  }

  /** When the line has run, reports the parts that differ, and the one that it assigned to in any case. */
  private compareLater(frame: JsFrame, object: ObjectSlot, assigned: string | undefined): void {
    const whole = object.read();
    const before = new Map(partsOf(whole).map((part) => [part, part.read()]));
    this.later(frame, () => {
      const { observer } = this.machine;
      const now = object.read();
      const parts = partsOf(now);
      for (const part of parts)
        if (part.name === assigned || !isSame(before.get(part), part.read())) observer?.write?.(part, true);
      const omitted = (value: Value): number | undefined => (isComposite(value) ? value.omitted : 0);
      const isResized = parts.length !== before.size || parts.some((part) => !before.has(part));
      if (isResized || omitted(now) !== omitted(whole)) observer?.write?.(object, false);
    });
  }

  private later(frame: JsFrame, report: () => void): void {
    frame.reports ??= [];
    frame.reports.push(report);
  }

  private report(frame: JsFrame): void {
    const { reports } = frame;
    frame.reports = undefined;
    if (reports) for (const report of reports) report();
  }
}
