import { type Type, UNKNOWN } from '../../types.ts';
import { literal, type Slot, UNDEFINED, UNSET, type Value } from '../../values.ts';
import type { JsClass, JsFunction, Tables } from '../source/tables.ts';
import { type Address, type Heap, Tag } from './heap.ts';
import { LONGEST_TEXT, ObjectSlot } from './object-slot.ts';

const TYPE_NAMES: Readonly<Record<string, string>> = { array: 'Array', map: 'Map', set: 'Set' };

/** A variable, or what stands for one. */
export class VariableSlot implements Slot {
  readonly type = UNKNOWN;
  readonly lifetime = 'live';
  readonly parent = undefined;

  constructor(
    readonly name: string,
    readonly region: Slot['region'],
    readonly read: () => Value,
  ) {}
}

/** The slots of one run. Whatever has a slot is kept alive, so that the slot stays its own. */
export class Slots {
  /** Goes up whenever the program may have run. */
  time = 0;
  private readonly objects = new Map<Address, ObjectSlot>();
  private readonly variables = new Map<Address, Slot>();
  private readonly aliases = new Map<Address, Set<Slot>>();
  /** The number of each function's definition, by its code. */
  private readonly numbers = new Map<Address, number>();
  private readonly classes = new Map<Address, Type>();

  constructor(
    readonly heap: Heap,
    private readonly tables: Tables,
  ) {}

  object(address: Address): ObjectSlot {
    let slot = this.objects.get(address);
    if (!slot) {
      this.heap.keep(address);
      slot = new ObjectSlot(this, address);
      this.objects.set(address, slot);
    }
    return slot;
  }

  knownObject(address: Address): ObjectSlot | undefined {
    return this.objects.get(address);
  }

  /** @param isBrief whether it is read only now, and need not be kept */
  variable(name: string, address: Address, region: Slot['region'], isBrief = false): Slot {
    const slot =
      this.variables.get(address) ?? new VariableSlot(name, region, () => this.valueAt(this.heap.valueOf(address)));
    if (!isBrief && !this.variables.has(address)) {
      this.heap.keep(address);
      this.variables.set(address, slot);
    }
    return slot;
  }

  /** The fields that show a variable, in the objects whose methods hold on to it. */
  aliasesOf(variable: Address): Set<Slot> {
    if (!this.aliases.has(variable)) this.aliases.set(variable, new Set());
    return this.aliases.get(variable) as Set<Slot>;
  }

  /** All the slots that show a variable so far. */
  showing(variable: Address): Slot[] {
    const own = this.variables.get(variable);
    return [...(own ? [own] : []), ...(this.aliases.get(variable) ?? [])];
  }

  valueAt(address: Address): Value {
    const { heap } = this;
    const object = heap.objectAt(address);
    if (object) return this.objects.get(object)?.pointer ?? this.describe(object);
    const tag = heap.tagAt(address);
    if (tag === Tag.undefined) return UNDEFINED;
    if (tag === Tag.uninitialized) return UNSET;
    if (tag === Tag.symbol) return literal('Symbol');
    if (tag === Tag.bigInt || tag === Tag.shortBigInt) return literal(`${heap.bigIntAt(address)}n`);
    return heap.primitiveAt(address, LONGEST_TEXT) ?? null;
  }

  /** The code that a function or class comes from, if that is instrumented. */
  definitionOf(object: Address): JsFunction | JsClass | undefined {
    if (!object || this.heap.kindOf(object) !== 'function') return undefined;
    const code = this.heap.codeOf(object);
    if (!this.numbers.has(code))
      this.numbers.set(code, Number(/\/\*(\d+)\*\/\}$/.exec(this.heap.endOfSource(object, 14))?.[1]));
    return this.tables.definitions[this.numbers.get(code) as number];
  }

  /** The variables of other functions that these closures hold on to, also through further closures. */
  capturedBy(closures: readonly Address[]): Map<string, Address> {
    const { heap } = this;
    const captured = new Map<string, Address>();
    // The set grows as closures are found.
    const all = new Set(closures);
    for (const closure of all) {
      const definition = this.definitionOf(closure);
      if (!definition || definition.kind === 'class') continue;
      for (const [name, variable] of heap.variablesOf(closure)) {
        if (name === 'this' || !definition.outerNames.has(name)) continue;
        const object = heap.objectAt(heap.valueOf(variable));
        if (this.definitionOf(object)) all.add(object);
        else captured.set(name, variable);
      }
    }
    return captured;
  }

  typeOf(object: Address): Type {
    const { heap } = this;
    const own = this.definitionOf(object);
    if (own) return { kind: 'unknown', name: `function ${own.name}` };
    const name = TYPE_NAMES[heap.kindOf(object) ?? ''];
    if (name) return { kind: 'unknown', name };
    const prototype = heap.prototypeOf(object);
    const known = this.classes.get(prototype);
    if (known) return known;
    const maker = prototype && heap.objectAt(heap.find(prototype, 'constructor') ?? 0);
    const type = this.classOf(maker);
    if (type) {
      heap.keep(prototype);
      this.classes.set(prototype, type);
      return type;
    }
    // What a factory makes is known by its methods.
    for (const { address, isAccessor } of heap.propertiesOf(object)) {
      const owner = isAccessor ? undefined : this.classOf(heap.objectAt(address));
      if (owner) return owner;
    }
    return { kind: 'unknown', name: String((maker && heap.primitiveAt(heap.find(maker, 'name') ?? 0)) || 'Object') };
  }

  private classOf(closure: Address): Type | undefined {
    const definition = this.definitionOf(closure);
    return definition?.kind === 'class' ? definition : definition?.owner;
  }

  /** A function is an object worth drawing only if it holds on to something. */
  private describe(object: Address): Value {
    const kind = this.heap.kindOf(object);
    if (kind !== 'builtin' && (kind !== 'function' || this.capturedBy([object]).size > 0))
      return this.object(object).pointer;
    const definition = this.definitionOf(object);
    return literal(`${definition?.kind === 'class' ? 'class' : 'function'} ${definition?.name ?? ''}`.trim());
  }
}
