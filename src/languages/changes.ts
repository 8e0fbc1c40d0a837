// A recording has millions of changes. They are packed into typed arrays, which are small and pass quickly from a worker.
import { Table } from './table.ts';
import { isComposite, isPointer, type Lifetime, type Value } from './values.ts';

type SlotId = number;

/** A change is to what a slot holds, or to the lifetime of a whole variable or object. Each has an index in the first three. */
export interface Changes {
  readonly slot: Int32Array;
  readonly kind: Uint8Array;
  /** A number itself, a pointer's target, or an index into `LIFETIMES`, `parts` or `others`. */
  readonly data: Float64Array;
  /** For each object or array: how many parts it has, how many are omitted, and then the parts. */
  readonly parts: Int32Array;
  /** Each different value of any other kind. */
  readonly others: readonly Value<SlotId>[];
}

const [NUMBER, POINTER, LIFETIME, OBJECT, ARRAY, OTHER] = [0, 1, 2, 3, 4, 5];
const LIFETIMES: readonly Lifetime[] = ['live', 'freed', 'ended'];
const BYTES_A_CHANGE = 13;

export const isLifetimeAt = ({ kind }: Changes, i: number): boolean => kind[i] === LIFETIME;

export const lifetimeAt = ({ kind, data }: Changes, i: number): Lifetime | undefined =>
  kind[i] === LIFETIME ? LIFETIMES[data[i] as number] : undefined;

export const targetAt = ({ kind, data }: Changes, i: number): SlotId | undefined =>
  kind[i] === POINTER ? data[i] : undefined;

/** Undefined if there is no such change, or it is to a lifetime. */
export function valueAt({ kind: kinds, data: all, parts, others }: Changes, i: number): Value<SlotId> | undefined {
  const [kind, data] = [kinds[i], all[i] as number];
  if (kind === NUMBER) return data;
  if (kind === POINTER) return { kind: 'pointer', target: data };
  if (kind === OTHER) return others[data];
  if (kind !== OBJECT && kind !== ARRAY) return undefined;
  const ids: SlotId[] = [];
  for (let part = 0; part < (parts[data] as number); part++) ids.push(parts[data + 2 + part] as SlotId);
  return { kind: kind === OBJECT ? 'object' : 'array', parts: ids, omitted: parts[data + 1] };
}

export class ChangeWriter {
  private readonly slot: SlotId[] = [];
  private readonly kind: number[] = [];
  private readonly data: number[] = [];
  private readonly parts: number[] = [];
  private readonly others = new Table<Value<SlotId>>();
  private textLength = 0;

  get count(): number {
    return this.slot.length;
  }

  /** About what they take when they are packed. */
  get bytes(): number {
    return BYTES_A_CHANGE * this.count + 4 * this.parts.length + 2 * this.textLength;
  }

  addLifetime(slot: SlotId, lifetime: Lifetime): void {
    this.push(slot, LIFETIME, LIFETIMES.indexOf(lifetime));
  }

  /** Gives the number of the change. */
  addValue(slot: SlotId, value: Value<SlotId>): number {
    if (typeof value === 'number') return this.push(slot, NUMBER, value);
    if (isPointer(value)) return this.push(slot, POINTER, value.target);
    if (!isComposite(value)) return this.push(slot, OTHER, this.indexOf(value));
    const start = this.parts.push(value.parts.length, value.omitted ?? 0) - 2;
    for (const part of value.parts) this.parts.push(part);
    return this.push(slot, value.kind === 'object' ? OBJECT : ARRAY, start);
  }

  /** Whether a change that was added has this value. */
  has(i: number, value: Value<SlotId>): boolean {
    const [kind, data] = [this.kind[i], this.data[i] as number];
    if (typeof value === 'number') return kind === NUMBER && Object.is(data, value);
    if (isPointer(value)) return kind === POINTER && data === value.target;
    if (!isComposite(value)) return kind === OTHER && data === this.indexOf(value);
    const { parts } = this;
    const hasSize = parts[data] === value.parts.length && parts[data + 1] === (value.omitted ?? 0);
    return (kind === OBJECT || kind === ARRAY) && hasSize && value.parts.every((id, k) => id === parts[data + 2 + k]);
  }

  finish(): Changes {
    return {
      slot: new Int32Array(this.slot),
      kind: new Uint8Array(this.kind),
      data: new Float64Array(this.data),
      parts: new Int32Array(this.parts),
      others: this.others.rows,
    };
  }

  private push(slot: SlotId, kind: number, data: number): number {
    this.kind.push(kind);
    this.data.push(data);
    return this.slot.push(slot) - 1;
  }

  private indexOf(value: Value<SlotId>): number {
    const key = JSON.stringify(value);
    const { length } = this.others.rows;
    const index = this.others.add(key, value);
    if (index === length) this.textLength += key.length;
    return index;
  }
}
