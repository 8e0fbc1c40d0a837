import { isLiteral, isNull, isPointer, isUnset, type Slot, targetOf, type Value } from '../../languages/values.ts';
import { type Items, NUMBERS } from './items.ts';
import type { Node, NodeReader } from './nodes.ts';

/** A member that does not hold what it should. */
export interface Flaw {
  readonly slot: Slot;
  /** As in `tail pointing to a deleted node`. */
  readonly state: string;
  /** As in `It should point to the node holding 20`. */
  readonly should: string;
  /** What it is for, as in `The tail`. */
  readonly member?: string;
  /** Whether it is one of the list's own pointers. */
  readonly isEnd?: boolean;
  /** The deleted node that it points to. */
  readonly deleted?: Slot;
}

const SENTINEL = 'sentinel';
type Wanted = number | typeof SENTINEL | undefined;

/** @param items how a number is shown, if it is an item */
export function formatValue(value: unknown, items: Items = NUMBERS): string {
  const shown = value as Value;
  if (isPointer(shown)) return 'an object';
  if (typeof shown === 'number') return items.code(shown);
  return isUnset(shown) ? 'a value that was never set' : isLiteral(shown) ? shown.text : String(shown);
}

/**
 * Holds the nodes against the items that they should hold. A list may be a ring.
 * @param nothing the language's word for a null pointer
 * @param other another structure, none of whose nodes may be this one's too
 */
export function findFlaws(
  reader: NodeReader,
  chain: readonly Node[] | undefined,
  held: readonly number[],
  nothing: string,
  other?: NodeReader,
): Flaw[] {
  const { start, shape, items } = reader;
  const size = reader.member('size');
  const isMiscounted = size && size.read() !== held.length;
  const ofSize = isMiscounted
    ? [
        {
          slot: size,
          member: 'The size',
          state: `${size.name} at ${formatValue(size.read())}`,
          should: `It should be ${held.length}`,
        },
      ]
    : [];
  // Sentinels may be made only for the first item.
  if (!chain || !start || (shape.sentinels && held.length === 0 && isNull(start.read()))) return ofSize;

  const [before, after] = (shape.sentinels ?? [0, 0]).map((count) => Array<Wanted>(count).fill(SENTINEL));
  const wanted = [...(before ?? []), ...(shape.isReversed ? held.toReversed() : held), ...(after ?? [])];
  const others = other?.chain() ?? [];
  const nameOf = (index: number): string =>
    wanted[index] === SENTINEL ? 'sentinel node' : `node holding ${formatValue(wanted[index], items)}`;
  const flaws: Flaw[] = [];
  /** Whether a pointer is to the node at `index`, or else is null or closes the ring. */
  const expect = (slot: Slot, owner: number | undefined, index: number, ring?: Node): boolean => {
    const [value, item, node] = [slot.read(), wanted[index], chain[index]];
    const target = targetOf(value);
    const isShared = typeof item === 'number' && others.some((one) => one.slot === node?.slot);
    const isRight =
      item === undefined
        ? isNull(value) || (ring && target === ring.slot)
        : node && target === node.slot && (item === SENTINEL || reader.itemOf(node) === item);
    if (isRight && !isShared) return true;
    const name = owner === undefined ? slot.name : `${slot.name} in the ${nameOf(owner)}`;
    flaws.push({
      slot,
      state: `${name} ${isRight ? 'pointing to a node of the other list' : describe(reader, value, item, nothing)}`,
      should: `It should ${item === undefined ? `be ${nothing}` : `point to ${isRight ? 'a new' : 'the'} ${nameOf(index)}`}`,
      member:
        owner === undefined
          ? slot === start
            ? 'The head'
            : 'The tail'
          : `A link to the ${index < owner ? 'previous' : 'next'} node`,
      isEnd: owner === undefined,
      deleted: target?.lifetime === 'freed' ? target : undefined,
    });
    return false;
  };

  // A list with sentinels has rules of its own for what lies beyond them.
  const isOpenEnd = (index: number): boolean => shape.sentinels !== undefined && wanted[index] === undefined;
  const isWhole =
    expect(start, undefined, 0) &&
    wanted.every(
      (item, i) =>
        (item === SENTINEL && i === wanted.length - 1 && chain.length === wanted.length && after?.length) ||
        expect((chain[i] as Node).next, i, i + 1, chain[0]),
    );
  if (isWhole) {
    for (const [i, { previous }] of chain.entries())
      if (previous && !isOpenEnd(i - 1)) expect(previous, i, i - 1, chain.at(-1));
    const tail = reader.member('tail');
    const isFree = shape.sentinels && held.length === 0 && targetOf(tail?.read())?.lifetime !== 'freed';
    if (tail && !isFree && !after?.length) expect(tail, undefined, wanted.length - 1);
  }
  return [...flaws, ...ofSize];
}

function describe(reader: NodeReader, value: Value, wanted: Wanted, nothing: string): string {
  const target = targetOf(value);
  if (isNull(value)) return `as ${value === null ? nothing : formatValue(value)}`;
  if (isUnset(value)) return 'without a value';
  if (target?.lifetime === 'freed') return 'pointing to a node that was deleted';
  if (target?.lifetime === 'ended') return 'pointing to a local variable that no longer exists';
  const node = target && reader.nodeAt(target);
  if (node === undefined) return 'pointing to something that is not a node';
  const item = reader.itemOf(node);
  return isUnset(item)
    ? 'pointing to a node without an item'
    : `pointing to ${item === wanted ? 'a second' : 'the'} node holding ${formatValue(item, reader.items)}`;
}
