import type { List } from '../collections/list.ts';
import { InputError } from '../text/problem.ts';
import type { ReversibleSimulation } from '../timeline/simulation.ts';
import { type Call, methodOf } from './call.ts';
import { createStructure, type Kind, listInside, type Method, type Structure } from './methods.ts';
import { type ItemValue, readValue } from './value.ts';

export const MOST_NODES = 60;
export const MOST_CALLS = 500;

export interface ItemNode {
  /** The tick that added it, which tells apart nodes that hold equal items. */
  readonly id: number;
  readonly item: ItemValue;
}

type Answer = { readonly returned: ItemValue } | { readonly printed: string } | { readonly thrown: Error };

/** What one call did. */
export interface CallResult {
  readonly call: Call;
  readonly method: Method;
  readonly answer: Answer;
  /** How many nodes it walked over. Every walk starts at the head. */
  readonly visited: number;
  /** Where `added` went in, `removed` came out, or an item was read. */
  readonly index: number;
  readonly added?: ItemNode;
  readonly removed: readonly ItemNode[];
}

/** Calls on a real List, Stack or Queue, one a tick. A step back makes the inverse calls on the list. */
export class Playground implements ReversibleSimulation {
  readonly kind: Kind;
  readonly calls: readonly Call[];
  /** One for each call up to this tick. */
  readonly results: CallResult[] = [];
  private readonly structure: Structure;
  private readonly list: List<ItemValue>;
  private readonly ids: number[] = [];

  /**
   * It starts at `tick`.
   * @throws InputError if a call cannot be made, or a limit would be passed.
   */
  constructor(kind: Kind, calls: readonly Call[], tick = 0) {
    if (calls.length > MOST_CALLS) {
      throw new InputError(`The log holds at most ${MOST_CALLS} calls. Step back, or start empty.`);
    }
    this.kind = kind;
    this.calls = calls;
    this.structure = createStructure(kind);
    this.list = listInside(this.structure);
    // A trial run finds any fault now, so that no later step can fail.
    while (this.step()) {
      if (this.list.getSize() > MOST_NODES) {
        throw new InputError(`The picture holds at most ${MOST_NODES} nodes. Take one out first.`);
      }
    }
    while (this.tick > tick && this.stepBack());
  }

  get tick(): number {
    return this.results.length;
  }

  get isOver(): boolean {
    return this.tick === this.calls.length;
  }

  get latest(): CallResult | undefined {
    return this.results.at(-1);
  }

  get phase(): 'ADDS' | 'DELETES' | 'THROWS' | 'READS' {
    const { latest } = this;
    if (latest?.added) return 'ADDS';
    if (latest?.removed.length) return 'DELETES';
    return latest && 'thrown' in latest.answer ? 'THROWS' : 'READS';
  }

  /** From head to tail, read from the real list. */
  get nodes(): ItemNode[] {
    return Array.from(this.list, (item, index) => ({ id: this.ids[index] as number, item }));
  }

  step(): boolean {
    const call = this.calls[this.tick];
    if (call === undefined) return false;
    const { list, nodes: before } = this;
    const method = methodOf(this.kind, call);
    const [name, ...typed] = call;
    const values = typed.map(readValue);

    list.nodesVisited = 0;
    const answer = this.invoke(name, method, values);
    const visited = method.lists ? before.length : list.nodesVisited;

    const growth = list.getSize() - before.length;
    const index = placeOf(method, values, before.length - (growth > 0 ? 0 : 1));
    const added = growth > 0 ? { id: this.tick + 1, item: values.at(-1) } : undefined;
    const removed = growth < 0 ? before.slice(index, index - growth) : [];
    this.ids.splice(index, removed.length, ...(added ? [added.id] : []));
    this.results.push({ call, method, answer, visited, index, added, removed });
    return true;
  }

  stepBack(): boolean {
    const result = this.results.pop();
    if (result === undefined) return false;
    const { index, added, removed } = result;
    if (added) this.list.deleteItem(index);
    for (const { item } of removed.toReversed()) this.list.addItem(index, item);
    this.ids.splice(index, added ? 1 : 0, ...removed.map(({ id }) => id));
    return true;
  }

  private invoke(name: string, { lists }: Method, values: readonly ItemValue[]): Answer {
    const { structure } = this;
    // The print methods hand just this line to the console, where the page cannot see it.
    if (lists === 'prints') return { printed: structure.toString() };
    try {
      return { returned: Reflect.apply(Reflect.get(structure, name), structure, values) };
    } catch (error) {
      return { thrown: error as Error };
    }
  }
}

/** `last` is the index of the last node, counting the one that is added or deleted. */
function placeOf({ place }: Method, [index]: readonly ItemValue[], last: number): number {
  if (place === 'index') return Math.max(0, Math.min(last, Number.isInteger(index) ? Number(index) : 0));
  return place === 'rear' ? Math.max(0, last) : 0;
}
