import type { Layouts, Member } from '../building/layouts.ts';
import type { Cast } from '../roles/cast.ts';
import { UNSET_WORD } from '../running/heap-memory.ts';
import type { Sandbox } from '../running/sandbox.ts';
import { formatValue, type Specimen, type TestedClass } from './trial.ts';

/** The type of what the tested structures hold. */
export const ITEM = 'nemo_tests::Item';

/** `Node` from `List<T>::Node *`. */
export const lastName = (type: string): string | undefined => /(\w+)\W*$/.exec(type.replace(/<.*>/, ''))?.[1];

export function membersOfTested({ declaration }: Cast, layouts: Layouts): readonly Member[] {
  return layouts.get(`${declaration.fullName}<${ITEM}>`) ?? [];
}

/** Of the class that a type names or points to, as it is made for the tests' items. */
export function membersOfClass(type: string, layouts: Layouts): readonly Member[] | undefined {
  return [...layouts].find(([name]) => name.includes(ITEM) && lastName(name) === lastName(type))?.[1];
}

/** The members of a list and of its nodes. */
export interface ListShape {
  readonly head: Member;
  readonly tail: Member | undefined;
  readonly size: Member | undefined;
  /** Whether the list has a member that is none of these three. */
  readonly hasOtherMembers: boolean;
  readonly nodeClass: string | undefined;
  readonly item: Member;
  readonly next: Member;
  readonly previous: Member | undefined;
}

/** A member that does not hold what the course's contract says. */
export interface Flaw {
  readonly address: number;
  /** As in `tail is nullptr, but should point to the node of 20`. */
  readonly text: string;
}

/** Undefined unless the subject is a list whose members can be told by their names and types. */
export function shapeOf({ structure, cast, executable: { layouts } }: TestedClass): ListShape | undefined {
  const pointers = (members: readonly Member[]): Member[] => members.filter(({ type }) => type.endsWith('*'));
  const named = (members: readonly Member[], words: RegExp): Member | undefined =>
    members.find(({ name }) => words.test(name));

  const list = membersOfTested(cast, layouts);
  const head = named(pointers(list), /head|front|first/i);
  if (structure !== 'list' || !head) return undefined;
  const node = membersOfClass(head.type, layouts) ?? [];
  const item = node.find(({ type }) => type === ITEM);
  const previous = named(pointers(node), /pre?v|pred|back|before/i);
  const onward = pointers(node).filter((link) => link !== previous);
  if (!item || !onward[0] || onward.length > 1) return undefined;
  const tail = named(pointers(list), /tail|rear|back|last$/i);
  const size = named(
    list.filter(({ type }) => /^(unsigned )?(int|long)$|size_t/.test(type)),
    /size|count|len|num/i,
  );
  const hasOtherMembers = list.some((member) => ![head, tail, size].includes(member));
  return { head, tail, size, hasOtherMembers, nodeClass: lastName(head.type), item, next: onward[0], previous };
}

/** The list's own pointer that points to a deleted node or has no value, if there is one. */
export function danglingEnd({ head, tail }: ListShape, sandbox: Sandbox, { address }: Specimen): Member | undefined {
  const dangles = (pointer: number): boolean =>
    pointer >>> 0 === UNSET_WORD || sandbox.heap.blockAt(pointer)?.deletedIn !== undefined;
  if (dangles(sandbox.word(address + head.offset))) return head;
  return tail && dangles(sandbox.word(address + tail.offset)) ? tail : undefined;
}

/** The nodes that can be reached from the head, in order. */
export function nodesOf({ head, next }: ListShape, sandbox: Sandbox, { address }: Specimen): number[] {
  const nodes = new Set<number>();
  let node = sandbox.word(address + head.offset);
  for (; isNode(sandbox, node) && !nodes.has(node); node = sandbox.word(node + next.offset)) nodes.add(node);
  return [...nodes];
}

function isNode({ heap }: Sandbox, address: number): boolean {
  const block = heap.blockAt(address);
  return block?.address === address && !block.deletedIn;
}

/** Holds the real nodes against what the list should hold. A list may be a ring. */
export function flawsOf(shape: ListShape, sandbox: Sandbox, specimen: Specimen): Flaw[] {
  const { head, tail, size, item, next, previous } = shape;
  const { address: list, items } = specimen;
  const itemIn = (node: number): number => sandbox.word(node + item.offset);
  const flaws: Flaw[] = [];
  const describe = (pointer: number): string => {
    if (pointer === 0) return 'is nullptr';
    if (pointer >>> 0 === UNSET_WORD) return 'has no value';
    if (isNode(sandbox, pointer)) return `points to the node of ${formatValue(itemIn(pointer))}`;
    return sandbox.heap.blockAt(pointer)?.deletedIn
      ? 'points to a deleted node'
      : 'points to something that is no node';
  };
  /** Whether a pointer is to the node of the item at `index`, or else is null or closes the ring. */
  const expect = (name: string, address: number, index: number, ring?: number): boolean => {
    const [pointer, wanted] = [sandbox.word(address), items[index]];
    const isAt = (node = -1): boolean =>
      isNode(sandbox, pointer) && itemIn(pointer) === wanted && (node < 0 || node === pointer);
    if (wanted === undefined ? pointer === 0 || pointer === ring : isAt(trusted[index])) return true;
    const should = wanted === undefined ? 'be nullptr' : `point to the node of ${wanted}`;
    const which = wanted !== undefined && isAt() ? `points to a second node of ${wanted}` : describe(pointer);
    flaws.push({ address, text: `${name} ${which}, but should ${should}` });
    return false;
  };

  const nodes = nodesOf(shape, sandbox, specimen);
  const trusted: number[] = [];
  let isRight = expect(head.name, list + head.offset, 0);
  for (const [index, node] of nodes.entries()) {
    if (!isRight || index >= items.length) break;
    trusted.push(node);
    const where = `in the node of ${itemIn(node)}`;
    if (previous) expect(`${previous.name} ${where}`, node + previous.offset, index - 1, nodes.at(-1));
    isRight = expect(`${next.name} ${where}`, node + next.offset, index + 1, nodes[0]);
  }
  if (tail) expect(tail.name, list + tail.offset, items.length - 1);
  const count = size ? sandbox.word(list + size.offset) : items.length;
  if (size && count !== items.length) {
    flaws.push({
      address: list + size.offset,
      text: `${size.name} is ${formatValue(count)}, but should be ${items.length}`,
    });
  }
  return flaws;
}
