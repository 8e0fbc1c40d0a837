import type { Frame, Memory, Observer } from './program.ts';
import {
  type Change,
  GLOBALS,
  NONE,
  RESULT,
  type RecordedValue,
  type Recording,
  type Remark,
  type SlotId,
  type SlotLabel,
  type Status,
} from './recording.ts';
import type { Place } from './source.ts';
import { isComposite, isLiteral, isPointer, type Slot, type Value } from './values.ts';

/** Watches a program and writes down what changes from each step to the next. */
export class Recorder implements Observer {
  /** Lines past this many steps get no step of their own. What they change is part of the next remark's step. */
  maxSteps = Number.POSITIVE_INFINITY;
  onFull: (() => void) | undefined;

  private readonly places = new Table<Place>();
  private readonly labels = new Table<SlotLabel>();
  private readonly slots = { label: [] as number[], parent: [] as SlotId[] };
  private readonly changes = { slot: [] as SlotId[], value: [] as Change[] };
  private readonly steps = {
    place: [] as number[],
    frame: [] as SlotId[],
    changes: [] as number[],
    output: [] as number[],
  };
  private readonly remarks = new Map<number, Remark>();

  private readonly ids = new WeakMap<Slot | Frame, SlotId>();
  /** The latest of each slot. */
  private readonly values: (RecordedValue | undefined)[] = [];
  private readonly statuses = new Map<SlotId, Status>();
  /** The slots to read at the next step, each with whether it counts as written even if it holds the same. */
  private readonly unread = new Map<Slot, boolean>();

  constructor(private readonly memory: Memory) {
    this.addSlot({ name: '', type: '', region: 'global' }, NONE);
  }

  get stepCount(): number {
    return this.steps.place.length;
  }

  line(): void {
    if (this.stepCount < this.maxSteps) this.addStep(this.memory.frames.at(-1)?.place);
    else this.onFull?.();
  }

  leave(frame: Frame, result: () => Value | undefined): void {
    const value = this.stepCount < this.maxSteps ? result() : undefined;
    if (value === undefined) return;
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
    if (this.ids.has(slot) || (slot.region === 'heap' && this.stepCount < this.maxSteps))
      this.unread.set(slot, this.unread.get(slot) ?? false);
  }

  /** Adds a step of the exercise's own. */
  remark(remark: Omit<Remark, 'slots'>, place?: Place, slots: readonly Slot[] = []): void {
    this.remarks.set(this.stepCount, { ...remark, slots: slots.map((slot) => this.idOf(slot)) });
    this.addStep(place);
  }

  /** The number of a slot, if it has been recorded. */
  idIfKnown(slot: Slot | undefined): SlotId | undefined {
    return slot && this.ids.get(slot);
  }

  /** From the next step on. */
  markLeaked(object: Slot): void {
    const id = this.idOf(object);
    this.readChanges();
    this.setStatus(id, 'leaked');
  }

  finish(): Recording {
    const { slots, changes, steps, remarks } = this;
    return {
      places: this.places.rows,
      labels: this.labels.rows,
      slots,
      changes,
      steps,
      remarks,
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
    steps.changes.push(this.changes.slot.length);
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
    if (!isSame(this.values[id], value)) this.change(id, value);
  }

  /** Reading a slot may show others, which join the map while it is gone through. */
  private readChanges(): void {
    for (const [slot, isWritten] of this.unread) {
      const id = this.idOf(slot);
      this.unread.delete(slot);
      const isLeaked = slot.lifetime === 'live' && this.statuses.get(id) === 'leaked';
      if (!slot.parent && !isLeaked) this.setStatus(id, slot.lifetime);
      // What has been freed keeps its last value.
      if (slot.lifetime === 'live' || this.values[id] === undefined) this.readSlot(slot, isWritten);
    }
  }

  private readSlot(slot: Slot, isWritten: boolean): void {
    const [id, value] = [this.idOf(slot), slot.read()];
    const recorded = this.record(value);
    if (!isSame(this.values[id], recorded) || (isWritten && !isComposite(value))) this.change(id, recorded);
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
    this.values.push(undefined);
    return this.slots.parent.push(parent) - 1;
  }

  private setStatus(id: SlotId, status: Status): void {
    if (this.statuses.get(id) === status) return;
    this.statuses.set(id, status);
    this.changes.slot.push(id);
    this.changes.value.push({ kind: 'status', status });
  }

  private change(id: SlotId, value: RecordedValue): void {
    this.values[id] = value;
    this.changes.slot.push(id);
    this.changes.value.push(value);
  }
}

function isSame(a: RecordedValue | undefined, b: RecordedValue): boolean {
  if (isPointer(a) && isPointer(b)) return a.target === b.target;
  if (isLiteral(a) && isLiteral(b)) return a.text === b.text;
  if (!isComposite(a) || !isComposite(b)) return Object.is(a, b);
  return a.omitted === b.omitted && a.parts.length === b.parts.length && a.parts.every((id, i) => id === b.parts[i]);
}

/** Keeps each different row once. */
class Table<Row> {
  readonly rows: Row[] = [];
  private readonly indexes = new Map<string, number>();

  add(key: string, row: Row): number {
    if (!this.indexes.has(key)) this.indexes.set(key, this.rows.push(row) - 1);
    return this.indexes.get(key) as number;
  }
}
