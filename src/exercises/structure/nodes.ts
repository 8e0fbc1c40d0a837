// The nodes are the truth: what a structure holds is read from its memory, and not through its own methods.
import type { Type } from '../../languages/types.ts';
import {
  isLiteral,
  isNull,
  isPointer,
  isUnset,
  partsOf,
  type Slot,
  targetOf,
  type Value,
} from '../../languages/values.ts';

/** A member that does not hold what it should. */
export interface Flaw {
  readonly slot: Slot;
  /** As in `tail pointing to a deleted node`. */
  readonly state: string;
  /** As in `It should point to the node of 20`. */
  readonly should: string;
  /** Whether it is one of the list's own pointers. */
  readonly isEnd?: boolean;
  /** The deleted node that it points to. */
  readonly deleted?: Slot;
}

interface Node {
  readonly slot: Slot;
  readonly item: Slot;
  readonly next: Slot;
  readonly previous: Slot | undefined;
}

/** As in `size`, `m_count`, `nCount`, `currentLength`, `numberOfItems` and `node_count`. */
const SIZE =
  /^#?(m|my|the|list|cur|curr|current|[inu]|_)*((item|node|elem(ent)?)s?_?)?(size|sz|count|cnt|len(gth)?|n(um(ber)?)?_?(of)?_?(items|nodes|elem(ent)?s|entries)?)_?$/i;

// Where a slot has no declared type, what it holds now has to tell.
const isUntyped = ({ type }: Slot): boolean => type.kind === 'unknown';
const holdsNumber = (slot: Slot): boolean => isUntyped(slot) && typeof slot.read() === 'number';
export const isCount = (slot: Slot): boolean => /number|unsigned/.test(slot.type.kind) || holdsNumber(slot);

/** @param node the class that it must point to, if not any will do */
function mayLeadToNode(slot: Slot, node?: Type): boolean {
  const { type } = slot;
  if (!isUntyped(slot)) return type.kind === 'pointer' && (node ? type.target === node : type.target.kind === 'class');
  const value = slot.read();
  const target = targetOf(value);
  return target ? !/Array$|^(Map|Set)$/.test(target.type.name) : isNull(value);
}

const named = (slots: readonly Slot[], words: RegExp): Slot | undefined => slots.find(({ name }) => words.test(name));

/** A stack's list is a member, and its members count as the stack's. */
function membersOf(object: Slot): Slot[] {
  return partsOf(object.read()).flatMap((part) => (part.type.kind === 'class' ? membersOf(part) : part));
}

export function formatValue(value: unknown): string {
  const shown = value as Value;
  if (isPointer(shown)) return 'an object';
  return isUnset(shown) ? 'a value that was never set' : isLiteral(shown) ? shown.text : String(shown);
}

/** Reads the nodes of one structure. */
export class NodeReader {
  /** Whether its head is known by its name, and it has no sentinel: a node that is there from the start. */
  private readonly isPlain: boolean;
  private readonly pointers: readonly Slot[];
  private readonly head: Slot | undefined;
  private readonly tail: Slot | undefined;
  private readonly size: Slot | undefined;
  private readonly nodes = new WeakMap<Slot, Node | undefined>();

  /**
   * @param nothing the language's word for a null pointer
   * @param original the reader of the structure that this one is a copy of, if it is not new
   */
  constructor(
    readonly object: Slot,
    private readonly nothing: string,
    original?: NodeReader,
  ) {
    const members = membersOf(object);
    const counts = members.filter(isCount);
    const leadsToNodes = members.filter((member) => mayLeadToNode(member));
    this.pointers = leadsToNodes;
    this.head = named(leadsToNodes, /head|front|first|top/i);
    this.tail = named(leadsToNodes, /tail|rear|back|last$/i);
    this.isPlain = original?.isPlain ?? (this.head !== undefined && targetOf(this.head.read()) === undefined);
    // One that starts higher is a capacity.
    const size = original
      ? counts.find(({ name }) => name === original.size?.name)
      : named(
          counts.filter((count) => !(Number(count.read()) > 1)),
          SIZE,
        );
    this.size = original || this.isPlain || size?.read() === 0 ? size : undefined;
  }

  /** Whether it has no pointer at all, and so cannot be made of nodes. */
  get hasNoNodes(): boolean {
    return this.pointers.length === 0 && !membersOf(this.object).some((member) => mayLeadToNode(member));
  }

  /** The nodes that the head leads to, each once. Undefined if they are not made as nodes usually are. */
  chain(): Node[] | undefined {
    return this.isPlain ? this.chainFrom(this.head) : undefined;
  }

  private chainFrom(pointer: Slot | undefined): Node[] | undefined {
    if (pointer && !mayLeadToNode(pointer)) return undefined;
    const chain = new Set<Node>();
    for (let slot = targetOf(pointer?.read()); slot?.lifetime === 'live'; ) {
      const node = this.nodeAt(slot);
      if (node === undefined) return undefined;
      if (chain.has(node)) break;
      chain.add(node);
      slot = targetOf(node.next.read());
    }
    return [...chain];
  }

  /**
   * Holds the nodes against the items that they should hold. A list may be a ring.
   * @param others the nodes of another structure, none of which may be this one's too
   */
  flaws(items: readonly number[], others: readonly Node[] = []): Flaw[] {
    const { head, tail } = this;
    const chain = this.chain();
    if (!chain || !head) return this.isPlain ? [] : [...this.innerFlaws(items), ...this.sizeFlaws(items.length)];
    const flaws: Flaw[] = [];
    /** Whether a pointer is to the node at `index`, or else is null or closes the ring. */
    const expect = (slot: Slot, owner: Node | undefined, index: number, ring?: Node): boolean => {
      const [value, wanted] = [slot.read(), items[index]];
      const node = chain[index];
      const isShared = node !== undefined && others.some((other) => other.slot === node.slot);
      const isRight =
        wanted === undefined
          ? isNull(value) || (ring && targetOf(value) === ring.slot)
          : targetOf(value) === node?.slot && node?.item.read() === wanted;
      if (isRight && !isShared) return true;
      const name = owner ? `${slot.name} in the node of ${formatValue(owner.item.read())}` : slot.name;
      const should = `It should ${wanted === undefined ? `be ${this.nothing}` : `point to ${isRight ? 'a new' : 'the'} node of ${wanted}`}`;
      flaws.push({
        slot,
        state: `${name} ${isRight ? 'pointing to a node of the other list' : this.describe(value, wanted)}`,
        should,
        isEnd: !owner,
        deleted: [targetOf(value)].find((target) => target?.lifetime === 'freed'),
      });
      return false;
    };

    const isWhole =
      expect(head, undefined, 0) && items.every((_, i) => expect((chain[i] as Node).next, chain[i], i + 1, chain[0]));
    if (isWhole) {
      for (const [i, node] of chain.entries()) if (node.previous) expect(node.previous, node, i - 1, chain.at(-1));
      if (tail) expect(tail, undefined, items.length - 1);
    }
    return [...flaws, ...this.sizeFlaws(items.length)];
  }

  /** Any other list has rules of its own for its ends. Where its items are found in order, the links back must follow them. */
  private innerFlaws(items: readonly number[]): Flaw[] {
    // Equal items, and the 0 that a sentinel may hold, would leave it open which node is which.
    if (new Set([0, ...items]).size <= items.length) return [];
    const [nodes = []] = this.pointers
      .map((pointer) => this.chainFrom(pointer) ?? [])
      .flatMap((chain) => [chain.slice(0, items.length), chain.slice(1, items.length + 1)])
      .filter((chain) => items.every((item, i) => chain[i]?.item.read() === item));
    return nodes.flatMap(({ previous }, i): Flaw[] => {
      if (i === 0 || !previous || targetOf(previous.read()) === nodes[i - 1]?.slot) return [];
      const state = `${previous.name} in the node of ${items[i]} ${this.describe(previous.read(), items[i - 1])}`;
      const deleted = [targetOf(previous.read())].find((target) => target?.lifetime === 'freed');
      return [{ slot: previous, state, should: `It should point to the node of ${items[i - 1]}`, deleted }];
    });
  }

  private sizeFlaws(wanted: number): Flaw[] {
    const { size } = this;
    if (!size || size.read() === wanted) return [];
    return [{ slot: size, state: `${size.name} at ${formatValue(size.read())}`, should: `It should be ${wanted}` }];
  }

  /** Whether the nodes hold just these items, from either end. */
  holds(items: readonly number[]): boolean | undefined {
    const held = this.chain()?.map(({ item }) => item.read());
    return held && [items, items.toReversed()].some((order) => order.join() === held.join());
  }

  private describe(value: Value, wanted: number | undefined): string {
    const target = targetOf(value);
    if (isNull(value)) return `as ${value === null ? this.nothing : formatValue(value)}`;
    if (isUnset(value)) return 'without a value';
    if (target?.lifetime === 'freed') return 'pointing to a node that was deleted';
    if (target?.lifetime === 'ended') return 'pointing to a local variable that no longer exists';
    const item = target && this.nodeAt(target)?.item.read();
    if (item === undefined) return 'pointing to something that is no node';
    return isUnset(item)
      ? 'pointing to a node without an item'
      : `pointing to ${item === wanted ? 'a second' : 'the'} node of ${item}`;
  }

  private nodeAt(slot: Slot): Node | undefined {
    if (!this.nodes.has(slot)) {
      const parts = partsOf(slot.read());
      const links = parts.filter((part) => mayLeadToNode(part, slot.type));
      const previous = named(links, /pre?v|pred|back|before/i);
      const [next, another] = links.filter((link) => link !== previous);
      const [item, second] = parts.filter((part) => part.type.kind === 'item' || holdsNumber(part));
      const isClear = next && item && !another && !(isUntyped(item) && (second || /next|link/i.test(item.name)));
      this.nodes.set(slot, isClear ? { slot, item, next, previous } : undefined);
    }
    return this.nodes.get(slot);
  }
}
