import { ChangeWriter } from './changes.ts';
import type { Frame, Memory, Observer } from './program.ts';
import {
  GLOBALS,
  NONE,
  RESULT,
  type RecordedValue,
  type Recording,
  type Remark,
  type SlotId,
  type SlotLabel,
} from './recording.ts';
import type { Place } from './source.ts';
import { Table } from './table.ts';
import { isComposite, isPointer, type Lifetime, type Slot, type Value } from './values.ts';

/** With the steps, the slots and what a replayer adds, a recording then stays under 200 MB. */
const MAX_CHANGE_BYTES = 80 * 2 ** 20;

/** Watches a program and writes down what changes from each step to the next. */
export class Recorder implements Observer {
  /** Lines past this many steps get no step of their own. What they change is part of the next remark's step. */
  maxSteps = Number.POSITIVE_INFINITY;
  onFull: (() => void) | undefined;

  private readonly places = new Table<Place>();
  private readonly labels = new Table<SlotLabel>();
  private readonly slots = { label: [] as number[], parent: [] as SlotId[] };
  private readonly changes = new ChangeWriter();
  private readonly steps = {
    place: [] as number[],
    frame: [] as SlotId[],
    changes: [] as number[],
    output: [] as number[],
  };
  private readonly remarks = new Map<number, Remark>();
  private readonly leaks = new Map<SlotId, number>();

  private readonly ids = new WeakMap<Slot | Frame, SlotId>();
  /** For each slot, the latest change to its value, and its lifetime. */
  private readonly latest: number[] = [];
  private readonly lifetimes: (Lifetime | undefined)[] = [];
  /** The slots to read at the next step, each with whether it counts as written even if it holds the same. */
  private readonly unread = new Map<Slot, boolean>();

  constructor(private readonly memory: Memory) {
    this.addSlot({ name: '', type: '', region: 'global' }, NONE);
  }

  get stepCount(): number {
    return this.steps.place.length;
  }

  get isFull(): boolean {
    return this.stepCount >= this.maxSteps || this.changes.bytes >= MAX_CHANGE_BYTES;
  }

  line(): void {
    if (this.isFull) this.onFull?.();
    else this.addStep(this.memory.frames.at(-1)?.place);
  }

  leave(frame: Frame, result: () => Value | undefined): void {
    if (this.isFull) return;
    const value = result();
    if (value === undefined) {
      // What its last line has changed must not look like the caller's doing.
      if ([...this.unread.keys()].some(({ lifetime }) => lifetime !== 'ended')) this.addStep(frame.place);
      return;
    }
    const slot = this.addSlot({ name: RESULT, type: frame.function.result.name, region: 'stack' }, NONE);
    this.change(slot, this.record(value));
    this.addStep(frame.place, slot);
  }

  write(slot: Slot, isCertain: boolean): void {
    // A slot that has not been seen yet is read when it is, or with the container that it is a new element of.
    let known: Slot | undefined = slot;
    while (known && !this.ids.has(known)) known = known.parent;
    if (known) this.unread.set(known, (isCertain && known === slot) || (this.unread.get(known) ?? false));
  }

  changeLifetime(slot: Slot): void {
    if (this.ids.has(slot) || (slot.region === 'heap' && !this.isFull))
      this.unread.set(slot, this.unread.get(slot) ?? false);
  }

  /** Adds a step of the exercise's own. */
  remark(remark: Omit<Remark, 'slots'>, place?: Place, slots: readonly Slot[] = []): void {
    this.remarks.set(this.stepCount, { ...remark, slots: slots.map((slot) => this.idOf(slot)) });
    this.addStep(place);
  }

  /** Adds a step like the last one, for a remark on what happened later. It has all that was printed. */
  conclude(remark: Omit<Remark, 'slots'>): void {
    const { steps } = this;
    this.remarks.set(this.stepCount, { ...remark, slots: [] });
    steps.place.push(NONE);
    steps.frame.push(steps.frame.at(-1) ?? NONE);
    steps.changes.push(steps.changes.at(-1) ?? 0);
    steps.output.push(this.memory.output.length);
  }

  /** The number of a slot, if it has been recorded. */
  idIfKnown(slot: Slot | undefined): SlotId | undefined {
    return slot && this.ids.get(slot);
  }

  /** From the next step on. */
  markLeaked(object: Slot): void {
    this.leaks.set(this.idOf(object), this.stepCount);
  }

  finish(): Recording {
    const { slots, steps, remarks, leaks } = this;
    return {
      places: this.places.rows,
      labels: this.labels.rows,
      slots: packed(slots),
      changes: this.changes.finish(),
      steps: packed(steps),
      remarks,
      leaks,
      collectsGarbage: this.memory.collectsGarbage ?? false,
      output: this.memory.output,
    };
  }

  private addStep(place: Place | undefined, result?: SlotId): void {
    const { steps, memory } = this;
    this.setParts(GLOBALS, memory.globals());
    const frame = this.recordFrames(result);
    this.readChanges();
    steps.place.push(
      place ? this.places.add(`${place.file}:${place.line}`, { file: place.file, line: place.line }) : NONE,
    );
    steps.frame.push(frame);
    steps.changes.push(this.changes.count);
    steps.output.push(memory.output.length);
  }

  /** Gives the innermost. Only it, and the ones that are new, can have other variables than before. */
  private recordFrames(result: SlotId | undefined): SlotId {
    const { frames } = this.memory;
    const known = frames.findLastIndex((frame, depth) => depth < frames.length - 1 && this.ids.has(frame));
    let id = known < 0 ? NONE : (this.ids.get(frames[known] as Frame) as SlotId);
    for (const frame of frames.slice(known + 1)) {
      const { name, owner } = frame.function;
      id = this.ids.get(frame) ?? this.addSlot({ name, type: owner?.name ?? '', region: 'stack' }, id);
      this.ids.set(frame, id);
      this.setParts(id, frame.variables(), frame === frames.at(-1) ? result : undefined);
    }
    return id;
  }

  private setParts(id: SlotId, variables: readonly Slot[], last?: SlotId): void {
    const parts = variables.map((slot) => this.idOf(slot));
    const value: RecordedValue = { kind: 'object', parts: last === undefined ? parts : [...parts, last] };
    if (!this.holds(id, value)) this.change(id, value);
  }

  /** Reading a slot may show others, which join the map while it is gone through. */
  private readChanges(): void {
    for (const [slot, isWritten] of this.unread) {
      const id = this.idOf(slot);
      this.unread.delete(slot);
      if (!slot.parent) this.setLifetime(id, slot.lifetime);
      // What has been freed keeps its last value.
      if (slot.lifetime === 'live' || this.latest[id] === NONE) this.readSlot(slot, isWritten);
    }
  }

  private readSlot(slot: Slot, isWritten: boolean): void {
    const [id, value] = [this.idOf(slot), slot.read()];
    const recorded = this.record(value);
    if (!this.holds(id, recorded) || (isWritten && !isComposite(value))) this.change(id, recorded);
    if (isComposite(value)) for (const part of value.parts) this.readSlot(part, false);
  }

  private record(value: Value): RecordedValue {
    if (isPointer(value)) return { kind: 'pointer', target: this.idOf(value.target) };
    return isComposite(value) ? { ...value, parts: value.parts.map((part) => this.idOf(part)) } : value;
  }

  private idOf(slot: Slot): SlotId {
    let id = this.ids.get(slot);
    if (id !== undefined) return id;
    const { name, type, region, parent } = slot;
    id = this.addSlot({ name, type: type.name, region }, parent ? this.idOf(parent) : NONE);
    this.ids.set(slot, id);
    if (!this.unread.has(slot)) this.unread.set(slot, false);
    return id;
  }

  private addSlot(label: SlotLabel, parent: SlotId): SlotId {
    this.slots.label.push(this.labels.add(`${label.name} ${label.region} ${label.type}`, label));
    this.latest.push(NONE);
    this.lifetimes.push(undefined);
    return this.slots.parent.push(parent) - 1;
  }

  private setLifetime(id: SlotId, lifetime: Lifetime): void {
    if (this.lifetimes[id] !== lifetime) this.changes.addLifetime(id, lifetime);
    this.lifetimes[id] = lifetime;
  }

  private holds(id: SlotId, value: RecordedValue): boolean {
    return this.latest[id] !== NONE && this.changes.has(this.latest[id] as number, value);
  }

  private change(id: SlotId, value: RecordedValue): void {
    this.latest[id] = this.changes.addValue(id, value);
  }
}

function packed<Name extends string>(columns: Record<Name, number[]>): Record<Name, Int32Array> {
  const entries = Object.entries<number[]>(columns).map(([name, column]) => [name, new Int32Array(column)]);
  return Object.fromEntries(entries);
}
