import { type Type, UNKNOWN } from '../../types.ts';
import { type Composite, type Pointer, type Slot, UNDEFINED, UNSET, type Value } from '../../values.ts';
import type { Address, Heap } from './heap.ts';

const MOST_PARTS = 200;
export const LONGEST_TEXT = 1000;

/** Where a part's value is now, or how to get it if it is not stored as one. */
type Source = Address | (() => Value);

/** What an object needs of the run that it is in. */
interface Run {
  readonly heap: Heap;
  readonly time: number;
  valueAt(address: Address): Value;
  typeOf(object: Address): Type;
  capturedBy(closures: readonly Address[]): Map<string, Address>;
  aliasesOf(variable: Address): Set<Slot>;
}

/** A field or an element. */
class PartSlot implements Slot {
  readonly type = UNKNOWN;
  readonly region = 'heap';
  readonly lifetime = 'live';
  /** Undefined while the object has no such part. */
  source: Source | undefined = undefined;

  constructor(
    readonly name: string,
    readonly parent: ObjectSlot,
  ) {}

  read(): Value {
    this.parent.read();
    const { source } = this;
    return typeof source === 'number' ? this.parent.run.valueAt(source) : source ? source() : UNDEFINED;
  }
}

/** An object on the heap. The variables that its methods hold on to count as its fields. */
export class ObjectSlot implements Slot {
  readonly name = '';
  readonly parent = undefined;
  readonly region = 'heap';
  readonly lifetime = 'live';
  readonly pointer: Pointer = { kind: 'pointer', target: this };
  /** By which it is passed to a call, once it has been. */
  handle: Address = 0;
  /** Every part that it has had. */
  private readonly known: PartSlot[] = [];
  private value: Composite & { readonly parts: PartSlot[] } = { kind: 'object', parts: [] };
  private readAt = -1;
  private layout: readonly number[] | undefined = undefined;
  private knownType: Type | undefined = undefined;

  constructor(
    readonly run: Run,
    readonly address: Address,
  ) {}

  get type(): Type {
    this.knownType ??= this.run.typeOf(this.address);
    return this.knownType;
  }

  read(): Composite {
    const { run, address, layout } = this;
    const { heap } = run;
    if (this.readAt === run.time) return this.value;
    this.readAt = run.time;
    if (layout && heap.hasLayout(address, layout)) return this.value;
    for (const part of this.value.parts) part.source = undefined;
    const kind = heap.kindOf(address);
    const isArray = kind === 'set' || kind === 'array' || heap.numbersOf(address) !== undefined;
    this.value = { kind: isArray ? 'array' : 'object', parts: [] };
    const count =
      kind === 'map' || kind === 'set' ? this.addEntries(kind) : isArray ? this.addElements() : this.addFields();
    if (count > MOST_PARTS) this.value = { ...this.value, omitted: count - MOST_PARTS };
    return this.value;
  }

  /** Undefined if it has none of that name now. */
  field(name: string): Slot | undefined {
    return this.read().parts.find((part) => part.name === name);
  }

  private add(name: string, source: Source): Slot {
    const { known, value } = this;
    const likeliest = known[value.parts.length];
    let part = likeliest?.name === name ? likeliest : known.find((one) => one.name === name);
    if (!part) {
      part = new PartSlot(name, this);
      known.push(part);
    }
    part.source = source;
    value.parts.push(part);
    return part;
  }

  /** Each of these three gives how many there are in all. */
  private addFields(): number {
    const { run, address } = this;
    const { heap } = run;
    const closures = heap.kindOf(address) === 'function' ? [address] : [];
    let count = 0;
    for (const { name, address: at, isAccessor, isEnumerable } of heap.propertiesOf(address)) {
      const object = isAccessor ? heap.word(at) : heap.objectAt(at);
      if (object && heap.kindOf(object) === 'function') closures.push(object);
      else if (!isAccessor && (isEnumerable || name === 'message') && count++ < MOST_PARTS) this.add(name, at);
    }
    for (const [name, variable] of closures.length > 0 ? run.capturedBy(closures) : []) {
      if (this.value.parts.some((part) => part.name === name)) continue;
      heap.keep(variable);
      run.aliasesOf(variable).add(this.add(name, () => run.valueAt(heap.valueOf(variable))));
    }
    this.layout = heap.layoutOf(address);
    return count;
  }

  private addElements(): number {
    const { address } = this;
    const { heap } = this.run;
    const numbers = heap.numbersOf(address);
    const dense = numbers ? undefined : heap.elementsOf(address);
    const sparse = new Map(heap.propertiesOf(address).map(({ name, address: at }) => [name, at]));
    const length = numbers?.length ?? (Number(heap.primitiveAt(sparse.get('length') ?? 0)) || 0);
    for (let i = 0; i < Math.min(length, MOST_PARTS); i++) {
      const stored = dense && i < dense.length ? dense.start + 8 * i : sparse.get(String(i));
      this.add(String(i), stored ?? (() => numbers?.[i] ?? UNSET));
    }
    return length;
  }

  /** A value of a Map is named by its key. A key that is an object needs a part of its own, to point from. */
  private addEntries(kind: 'map' | 'set'): number {
    const { heap } = this.run;
    const { entries, size } = heap.entriesOf(this.address, MOST_PARTS);
    for (const [i, { key, value }] of entries.entries()) {
      const name = heap.primitiveAt(key, LONGEST_TEXT);
      if (kind === 'set') this.add(String(i), key);
      else if (name !== undefined) this.add(typeof name === 'string' ? JSON.stringify(name) : String(name), value);
      else {
        this.add(`key ${i}`, key);
        this.add(`value ${i}`, value);
      }
    }
    return size;
  }
}
