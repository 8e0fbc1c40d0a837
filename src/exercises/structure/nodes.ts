// What a structure holds is read from its memory, and not through its own methods.
import type { Type } from '../../languages/types.ts';
import { isNull, partsOf, type Slot, targetOf, UNSET, type Value } from '../../languages/values.ts';
import type { Items } from './items.ts';

/** Which members of a structure lead to its nodes, and count them. Each is given by its `pathOf`. */
export interface Shape {
  readonly head?: string;
  readonly tail?: string;
  readonly size?: string;
  /** How many sentinels, which are nodes without an item, come before the items and after them. */
  readonly sentinels?: readonly [before: number, after: number];
  /** Whether the item that leaves a stack or a queue next is in its last node. */
  readonly isReversed?: boolean;
  /** Whether the nodes are those of a list that the stack or queue is built on. */
  readonly isInList?: boolean;
}

export interface Node {
  readonly slot: Slot;
  /** A sentinel may have none. */
  readonly item: Slot | undefined;
  readonly next: Slot;
  readonly previous: Slot | undefined;
}

const PREVIOUS = /pre?v|pred|back|before|prior|^(m_|p_?)?(pre|last)_?$/i;
const NEXT = /ne?xt|link/i;
const ITEM = /val|data|item|elem|key|info/i;

// Where a slot has no declared type, what it holds now has to tell.
const isUntyped = ({ type }: Slot): boolean => type.name === '';
const holdsNumber = (slot: Slot): boolean => isUntyped(slot) && typeof slot.read() === 'number';
export const isCount = (slot: Slot): boolean => /number|unsigned/.test(slot.type.kind) || holdsNumber(slot);
export const pathOf = ({ parent, name }: Slot): string => (parent?.parent ? `${parent.name}.${name}` : name);

/** @param node the class that it must point to, if not any will do */
export function mayLeadToNode(slot: Slot, node?: Type): boolean {
  const { type } = slot;
  if (!isUntyped(slot)) return type.kind === 'pointer' && (node ? type.target === node : type.target.kind === 'class');
  const value = slot.read();
  const target = targetOf(value);
  return target ? !/Array$|^(Map|Set)$/.test(target.type.name) : isNull(value);
}

/** The members of these objects, or with `areMembers` these themselves. Those of a member that is an object count too. */
export function membersOf(slots: readonly Slot[], areMembers = false): Slot[] {
  const members: Slot[] = [];
  for (const slot of slots) {
    if (areMembers && slot.type.kind !== 'class') members.push(slot);
    else members.push(...membersOf(partsOf(slot.read()), true));
  }
  return members;
}

/** Undefined if it is not made as nodes usually are. */
export function nodeAt(slot: Slot): Node | undefined {
  const parts = partsOf(slot.read());
  const links = parts.filter((part) => mayLeadToNode(part, slot.type) && !(isUntyped(part) && ITEM.test(part.name)));
  const previous = links.length > 1 ? links.find(({ name }) => PREVIOUS.test(name)) : undefined;
  const [next, another] = links.filter((link) => link !== previous);
  const held = parts.filter(
    (part) => !links.includes(part) && (part.type.kind === 'item' || !isUntyped(part) || holdsNumber(part)),
  );
  const item =
    held.find(({ type }) => type.kind === 'item') ??
    (held.length > 1 ? held.find(({ name }) => ITEM.test(name)) : held[0]);
  const isClear = next && !another && (item || held.length === 0) && !(item && isUntyped(item) && NEXT.test(item.name));
  return isClear ? { slot, item, next, previous } : undefined;
}

/** Reads the nodes of one structure. */
export class NodeReader {
  private readonly found = new Map<string, Slot | undefined>();
  private readonly nodes = new Map<Slot, Node | undefined>();

  constructor(
    private readonly members: () => readonly Slot[],
    readonly shape: Shape,
    readonly items: Items,
  ) {}

  /** An object of JavaScript may get a member only when that is first set. */
  member(which: 'head' | 'tail' | 'size'): Slot | undefined {
    const path = this.shape[which];
    if (path !== undefined && !this.found.get(path))
      this.found.set(
        path,
        this.members().find((slot) => pathOf(slot) === path),
      );
    return this.found.get(path ?? '');
  }

  /** The pointer to the first node. A ring may keep only its last, which then points there. */
  get start(): Slot | undefined {
    if (this.shape.head !== undefined) return this.member('head');
    const tail = this.member('tail');
    const last = targetOf(tail?.read());
    return last?.lifetime === 'live' ? this.nodeAt(last)?.next : tail;
  }

  /** The nodes from the first, each once, with the sentinels. Undefined if they cannot be read. */
  chain(): Node[] | undefined {
    const { start } = this;
    if (!start || !mayLeadToNode(start)) return undefined;
    const chain = new Set<Node>();
    for (let slot = targetOf(start.read()); slot?.lifetime === 'live'; ) {
      const node = this.nodeAt(slot);
      if (node === undefined) return undefined;
      if (chain.has(node)) break;
      chain.add(node);
      slot = targetOf(node.next.read());
    }
    return [...chain];
  }

  /** The items, from the front or from the next to leave. */
  contents(): Value[] | undefined {
    const [before, after] = this.shape.sentinels ?? [0, 0];
    const nodes = this.chain()?.slice(before, -after || undefined);
    const items = nodes?.map((node) => this.itemOf(node));
    return this.shape.isReversed ? items?.reverse() : items;
  }

  itemOf({ item }: Node): Value {
    return item ? this.items.read(item.read()) : UNSET;
  }

  nodeAt(slot: Slot): Node | undefined {
    const known = this.nodes.get(slot);
    if (known?.item) return known;
    const node = nodeAt(slot);
    this.nodes.set(slot, known && node ? Object.assign(known, node) : node);
    return this.nodes.get(slot);
  }
}
