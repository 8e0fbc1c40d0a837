import type { ReversibleSimulation } from '../timeline/simulation.ts';
import {
  type Change,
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
import { partsOf } from './values.ts';

const isStatus = (change: Change | undefined): change is Extract<Change, { kind: 'status' }> =>
  typeof change === 'object' && change?.kind === 'status';

/** Plays a recording in both directions. Tick 0 is before the program starts, and tick n shows step n - 1. */
export class MemoryReplayer implements ReversibleSimulation {
  tick = 0;
  /** For each slot, the latest change to its value and to its status. */
  private readonly valueChanges: Int32Array;
  private readonly statusChanges: Int32Array;
  /** For each change that has been made, the one that it replaced. */
  private readonly replaced: Int32Array;
  private readonly allocated = new Set<SlotId>();

  constructor(readonly recording: Recording) {
    this.valueChanges = new Int32Array(recording.slots.label.length).fill(NONE);
    this.statusChanges = this.valueChanges.slice();
    this.replaced = new Int32Array(recording.changes.slot.length);
  }

  get isOver(): boolean {
    return this.tick === this.recording.steps.place.length;
  }

  get phase(): string {
    const { remark } = this;
    return remark ? (remark.isError ? 'error' : 'remark') : 'line';
  }

  get remark(): Remark | undefined {
    return this.recording.remarks.get(this.tick - 1);
  }

  /** What has been printed so far. */
  get output(): string {
    return this.recording.output.slice(0, this.recording.steps.output[this.tick - 1] ?? 0);
  }

  step(): boolean {
    if (this.isOver) return false;
    for (let i = this.changesBy(this.tick++); i < this.changesBy(this.tick); i++) this.replaced[i] = this.swap(i, i);
    return true;
  }

  stepBack(): boolean {
    if (this.tick === 0) return false;
    for (let i = this.changesBy(this.tick--) - 1; i >= this.changesBy(this.tick); i--)
      this.swap(i, this.replaced[i] as number);
    return true;
  }

  /** The line that is about to run at a tick, or that its remark is about. */
  placeAt(tick = this.tick): Place | undefined {
    return this.recording.places[this.recording.steps.place[tick - 1] ?? NONE];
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
    return [...this.allocated].sort((a, b) => a - b);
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
    return this.recording.changes.value[this.valueChanges[slot] as number] as RecordedValue | undefined;
  }

  /** Of the slot's root. */
  statusOf(slot: SlotId): Status | undefined {
    const change = this.recording.changes.value[this.statusChanges[this.rootOf(slot)] as number];
    return isStatus(change) ? change.status : undefined;
  }

  /** The slots whose value was set since the tick before, and those whose status was. */
  changed(): { values: Set<SlotId>; statuses: Set<SlotId> } {
    const { slot, value } = this.recording.changes;
    const changed = { values: new Set<SlotId>(), statuses: new Set<SlotId>() };
    for (let i = this.changesBy(this.tick - 1); i < this.changesBy(this.tick); i++)
      changed[isStatus(value[i]) ? 'statuses' : 'values'].add(slot[i] as SlotId);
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
    return this.tickOfChange(this.statusChanges[this.rootOf(slot)] ?? NONE);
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
    const table = isStatus(this.recording.changes.value[change]) ? this.statusChanges : this.valueChanges;
    const before = table[slot] as number;
    table[slot] = latest;
    if (table === this.statusChanges && this.labelOf(slot).region === 'heap') {
      const status = this.statusOf(slot);
      if (status === 'live' || status === 'leaked') this.allocated.add(slot);
      else this.allocated.delete(slot);
    }
    return before;
  }
}
