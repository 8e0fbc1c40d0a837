import type { Memory } from '../languages/program.ts';
import { Recorder } from '../languages/recorder.ts';
import type { Lifetime, Slot, Value } from '../languages/values.ts';
import type { Kind, Structure } from './methods.ts';

interface OwnSlot extends Slot {
  lifetime: Lifetime;
}

/** Records a real List, Stack or Queue from the outside, by putting a getter and a setter on each of its fields. */
export class RecordedStructure implements Memory {
  readonly output = '';
  readonly frames = [];
  readonly recorder = new Recorder(this);
  /** The nodes that have had a field read since this was last cleared. */
  readonly visited = new Set<Slot>();
  private readonly nodes = new Map<object, OwnSlot>();
  private readonly variable: Slot;

  constructor(kind: Kind, structure: Structure) {
    this.variable = this.watch(structure, kind.toLowerCase(), kind, undefined);
  }

  globals(): Slot[] {
    return [this.variable];
  }

  /** Frees the nodes that the list has let go of, as the garbage collector will. */
  collectGarbage(): void {
    const reached = new Set<Slot>();
    const reach = (slot: Slot): void => {
      if (reached.has(slot)) return;
      reached.add(slot);
      const value = slot.read();
      if (typeof value !== 'object' || value === null) return;
      if (value.kind === 'pointer') reach(value.target);
      else if (value.kind === 'object') value.parts.forEach(reach);
    };
    reach(this.variable);
    for (const [node, slot] of this.nodes) {
      if (reached.has(slot)) continue;
      slot.lifetime = 'freed';
      this.recorder.changeLifetime(slot);
      this.nodes.delete(node);
    }
  }

  /** An object without a name is a node, on the heap. The List inside a Stack or a Queue is shown as part of it. */
  private watch(object: object, name: string, type: string, parent: Slot | undefined): OwnSlot {
    const slot = slotOf(name, type, parent, () => ({ kind: 'object', parts }));
    const fields = Object.entries(object).filter(([, value]) => typeof value !== 'function');
    const parts = fields.map(([key, value]): Slot => {
      if (key === 'list') return this.watch(value, key, 'List', slot);
      const field = slotOf(key, '', slot, () => this.valueFor(value));
      const get = (): unknown => {
        if (slot.region === 'heap') this.visited.add(slot);
        return value;
      };
      const set = (newValue: unknown): void => {
        value = newValue;
        this.recorder.write(field, true);
      };
      Object.defineProperty(object, key, { get, set });
      return field;
    });
    return slot;
  }

  private valueFor(value: unknown): Value {
    if (value === undefined) return { kind: 'literal', text: 'undefined' };
    if (typeof value !== 'object' || value === null) return value as Value;
    const target = this.nodes.get(value) ?? this.watch(value, '', 'Node', undefined);
    this.nodes.set(value, target);
    return { kind: 'pointer', target };
  }
}

function slotOf(name: string, type: string, parent: Slot | undefined, read: () => Value): OwnSlot {
  const region = parent?.region ?? (name === '' ? 'heap' : 'global');
  return {
    name,
    type: { kind: 'unknown', name: type },
    parent,
    region,
    lifetime: 'live',
    allocatedAt: undefined,
    read,
  };
}
