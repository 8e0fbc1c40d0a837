import { phaseRun } from '../timeline/phase-run.ts';
import type { ReversibleSimulation, Simulation } from '../timeline/simulation.ts';
import { isLifetimeAt, lifetimeAt, targetAt, valueAt } from './changes.ts';
import {
  GLOBALS,
  NONE,
  type RecordedValue,
  type Recording,
  type Remark,
  type SlotId,
  type SlotLabel,
  type Status,
} from './recording.ts';
import type { Place } from './source.ts';
import { type Lifetime, partsOf } from './values.ts';

const phaseOf = (remark: Remark | undefined): string => (remark ? (remark.isError ? 'error' : 'remark') : 'line');

/** Plays a recording in both directions. Tick 0 is before the program starts, and tick n shows step n - 1. */
export class MemoryReplayer implements ReversibleSimulation {
  tick = 0;
  /** For each slot, the latest change to its value and to its lifetime. */
  private readonly valueChanges: Int32Array;
  private readonly lifetimeChanges: Int32Array;
  /** For each change that has been made, the one that it replaced. */
  private readonly replaced: Int32Array;
  /** Every object that is on the heap at some time, the oldest first. */
  private readonly objects: SlotId[] = [];

  constructor(readonly recording: Recording) {
    this.valueChanges = new Int32Array(recording.slots.label.length).fill(NONE);
    this.lifetimeChanges = this.valueChanges.slice();
    this.replaced = new Int32Array(recording.changes.slot.length);
    for (let slot = 0; slot < this.valueChanges.length; slot++)
      if (this.parentOf(slot) === NONE && this.labelOf(slot).region === 'heap') this.objects.push(slot);
  }

  /** The number of the last tick. */
  get length(): number {
    return this.recording.steps.place.length;
  }

  get isOver(): boolean {
    return this.tick === this.length;
  }

  get phase(): string {
    return phaseOf(this.remark);
  }

  get remark(): Remark | undefined {
    return this.recording.remarks.get(this.tick - 1);
  }

  /** What has been printed so far. */
  get output(): string {
    return this.recording.output.slice(0, this.recording.steps.output[this.tick - 1] ?? 0);
  }

  /** The same ticks without their memory, for the timeline to find its length and colors quickly. */
  phases(): Simulation {
    return phaseRun(this.length, (tick) => phaseOf(this.recording.remarks.get(tick - 1)));
  }

  step(): boolean {
    return this.tick !== this.seek(this.tick + 1);
  }

  stepBack(): boolean {
    return this.tick !== this.seek(this.tick - 1);
  }

  /** Makes or undoes the changes in between, a hundred million a second, so it needs no checkpoints. Gives the tick that it reached. */
  seek(tick: number): number {
    const from = this.changesBy(this.tick);
    this.tick = Math.max(0, Math.min(this.length, tick));
    const to = this.changesBy(this.tick);
    for (let i = from; i < to; i++) this.replaced[i] = this.swap(i, i);
    for (let i = from - 1; i >= to; i--) this.swap(i, this.replaced[i] as number);
    return this.tick;
  }

  /** The line that is about to run at a tick, or that its remark is about. */
  placeAt(tick = this.tick): Place | undefined {
    return this.recording.places[this.recording.steps.place[tick - 1] ?? NONE];
  }

  /** The line that has just run. After a return it is the caller's, which has run to its end since. */
  previousPlace(): Place | undefined {
    const { frame } = this.recording.steps;
    const frames = new Set(this.frames());
    let tick = this.tick - 1;
    while (tick > 0 && frames.size > 0 && frame[tick - 1] !== NONE && !frames.has(frame[tick - 1] as SlotId)) tick--;
    return this.placeAt(tick);
  }

  globals(): readonly SlotId[] {
    return partsOf(this.valueOf(GLOBALS));
  }

  /** The calls under way, the outermost first. A frame's label names its function, and its parts are its variables. */
  frames(): SlotId[] {
    const frames: SlotId[] = [];
    for (let id = this.recording.steps.frame[this.tick - 1] ?? NONE; id !== NONE; id = this.parentOf(id))
      frames.push(id);
    return frames.reverse();
  }

  /** The objects that have been allocated and not freed, the oldest first. */
  heap(): SlotId[] {
    return this.objects.filter((object) => this.lifetimeOf(object) === 'live');
  }

  labelOf(slot: SlotId): SlotLabel {
    return this.recording.labels[this.recording.slots.label[slot] as number] as SlotLabel;
  }

  parentOf(slot: SlotId): SlotId {
    return this.recording.slots.parent[slot] as SlotId;
  }

  /** The variable or the object on the heap that a slot is, or is part of. */
  rootOf(slot: SlotId): SlotId {
    return this.parentOf(slot) === NONE ? slot : this.rootOf(this.parentOf(slot));
  }

  /** Undefined before the slot exists. After it was freed, its last value. */
  valueOf(slot: SlotId): RecordedValue | undefined {
    return valueAt(this.recording.changes, this.valueChanges[slot] as number);
  }

  /** What a slot points to, if it is a pointer. */
  targetOf(slot: SlotId): SlotId | undefined {
    return targetAt(this.recording.changes, this.valueChanges[slot] as number);
  }

  /** Of the slot's root. */
  statusOf(slot: SlotId): Status | undefined {
    const root = this.rootOf(slot);
    return this.tickOfLeak(root) === undefined ? this.lifetimeOf(root) : 'leaked';
  }

  /** The slots whose value was set since the tick before, and those whose status was. */
  changed(): { values: Set<SlotId>; statuses: Set<SlotId> } {
    const { changes, leaks } = this.recording;
    const changed = { values: new Set<SlotId>(), statuses: new Set<SlotId>() };
    for (let i = this.changesBy(this.tick - 1); i < this.changesBy(this.tick); i++)
      changed[isLifetimeAt(changes, i) ? 'statuses' : 'values'].add(changes.slot[i] as SlotId);
    for (const [object, step] of leaks) if (step === this.tick - 1) changed.statuses.add(object);
    return changed;
  }

  /** The tick that shows the latest write to a slot or to any part of it. */
  tickOfLastWrite(slot: SlotId): number | undefined {
    const latestIn = (id: SlotId): number =>
      Math.max(this.valueChanges[id] ?? NONE, ...partsOf(this.valueOf(id)).map(latestIn));
    return this.tickOfChange(latestIn(slot));
  }

  /** The tick that shows its object being allocated, freed or lost, whichever came last. */
  tickOfStatus(slot: SlotId): number | undefined {
    const root = this.rootOf(slot);
    return this.tickOfLeak(root) ?? this.tickOfChange(this.lifetimeChanges[root] ?? NONE);
  }

  private lifetimeOf(root: SlotId): Lifetime | undefined {
    return lifetimeAt(this.recording.changes, this.lifetimeChanges[root] as number);
  }

  /** Undefined unless it has been leaked by now. */
  private tickOfLeak(object: SlotId): number | undefined {
    const step = this.recording.leaks.get(object);
    return step !== undefined && step < this.tick ? step + 1 : undefined;
  }

  private tickOfChange(change: number): number | undefined {
    return change === NONE ? undefined : this.recording.steps.changes.findIndex((made) => made > change) + 1;
  }

  private changesBy(tick: number): number {
    return this.recording.steps.changes[tick - 1] ?? 0;
  }

  /** Makes `latest` the latest change of the kind and slot that `change` has, and gives the one that was. */
  private swap(change: number, latest: number): number {
    const slot = this.recording.changes.slot[change] as SlotId;
    const table = isLifetimeAt(this.recording.changes, change) ? this.lifetimeChanges : this.valueChanges;
    const before = table[slot] as number;
    table[slot] = latest;
    return before;
  }
}
