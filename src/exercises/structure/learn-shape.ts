// Names do not always tell how a structure keeps its nodes, so a few items are added, and looked for in its memory.
import { partsOf, type Slot, targetOf } from '../../languages/values.ts';
import type { Role } from './contract.ts';
import { isCount, mayLeadToNode, NodeReader, nodeAt, pathOf, type Shape } from './nodes.ts';
import { ProgramRun } from './program-run.ts';
import { type Method, type TestedClass, withMethod } from './tested-class.ts';

/** No ring of these is in rising order when it is read from its last node. */
const ITEMS = [20, 10, 30];
const HEAD = /head|front|first|top|start|root|begin/i;
const TAIL = /tail|rear|back|(last|end)_?(node|ptr)?_?$/i;
/** As in `size`, `m_count`, `nCount`, `currentLength`, `numberOfItems` and `node_count`. */
const SIZE =
  /^#?(m|my|the|list|cur|curr|current|[inu]|_)*((item|node|elem(ent)?)s?_?)?(size|sz|count|cnt|len(gth)?|n(um(ber)?)?_?(of)?_?(items|nodes|elem(ent)?s|entries)?)_?$/i;

const named = (slots: readonly Slot[], words: RegExp): Slot[] => slots.filter((slot) => words.test(pathOf(slot)));

/** Undefined if it has no nodes, or we cannot tell their order. `adds` are tried in turn. */
export function learnShape(subject: TestedClass, adds: readonly { role: Role; method: Method }[]): Shape | undefined {
  let guess: Shape | undefined;
  for (const { role, method } of adds) {
    const run = new ProgramRun({ ...withMethod(subject, role, method), shape: undefined, isNemo: false });
    if (run.run([{ action: 'create' }])) break;
    const members = (): Slot[] => run.driver.members();
    // One that starts higher is a capacity.
    const counts = members().filter((slot) => isCount(slot) && SIZE.test(slot.name) && !(Number(slot.read()) > 1));
    const starts = counts.map((slot) => slot.read());
    const byNames = guessShape(subject, members(), subject.isNemo ? counts[0] : undefined);
    const problem = run.run(ITEMS.map((item) => ({ action: role, index: 0, item })));
    // A count that adding leaves alone may be a variable of one method's own.
    const size = counts.find((slot, i) => slot.read() !== starts[i]) ?? (subject.isNemo ? counts[0] : undefined);
    const shape = problem ? undefined : findShape(subject, members(), run.items[0] ?? [], size);
    const keepsItems = !problem && ITEMS.every((item) => reaches(members(), subject, item));
    run.process.close?.();
    if (shape || (keepsItems && !subject.isNemo)) return shape;
    guess ??= byNames;
  }
  return guess;
}

/** For a structure that cannot even be filled. It has no sentinel if its head starts without a node. */
function guessShape(subject: TestedClass, members: readonly Slot[], size: Slot | undefined): Shape | undefined {
  const pointers = members.filter((slot) => mayLeadToNode(slot));
  const [[head], [tail]] = [named(pointers, HEAD), named(pointers, TAIL)];
  if (pointers.length === 0) return undefined;
  if (!head || (targetOf(head.read()) && !subject.startsWithItem)) return {};
  return shapeOf(subject, head, tail, size);
}

function shapeOf({ structure, isNemo }: TestedClass, ...members: (Slot | undefined)[]): Shape {
  const [head, tail, size] = members.map((slot) => slot && pathOf(slot));
  const owner = members[0]?.parent;
  const isInList = structure !== 'list' && (isNemo || (owner?.parent !== undefined && !nodeAt(owner)));
  return { head, tail, size, isInList };
}

function findShape(
  subject: TestedClass,
  members: readonly Slot[],
  items: readonly number[],
  size: Slot | undefined,
): Shape | undefined {
  const pointers = members.filter((slot) => mayLeadToNode(slot));
  const [heads, tails] = [named(pointers, HEAD), named(pointers, TAIL)];
  // As in a queue that is made of two stacks.
  if (new Set(heads.map(({ parent }) => parent)).size > 1) return undefined;

  const shapes = [...new Set([...heads, ...pointers])].flatMap((pointer): Shape[] => {
    // Some call the first node the tail, and the last the head.
    const [end] = (tails.includes(pointer) ? heads : tails).filter(
      (one) => one !== pointer && one.parent === pointer.parent,
    );
    const asHead = shapeOf(subject, pointer, end, size);
    // A ring may be kept by its last node alone.
    if (heads.length > 0 || end) return [asHead];
    return [asHead, { ...asHead, head: undefined, tail: asHead.head }];
  });
  const fits = shapes.flatMap((shape) => {
    const reader = new NodeReader(() => members, shape, subject.items);
    const found = reader.contents() ?? [];
    const at = found.findIndex((value) => items.includes(value as number));
    const [inner, after] = [found.slice(at, at + items.length), found.length - at - items.length];
    if (at < 0 || at > 1 || after < 0 || after > 1 || !items.every((item) => inner.includes(item))) return [];
    // The head may itself be a sentinel, and not a pointer to one.
    const owner = reader.member('head')?.parent;
    const hasSentinels = at + after > 0 || (owner?.parent !== undefined && nodeAt(owner) !== undefined);
    const isIn = (order: readonly number[]): boolean => order.join() === inner.join();
    const isReversed = subject.structure !== 'list' && isIn(items.toReversed());
    const isInOrder = [items, items.toReversed(), items.toSorted((a, b) => a - b)].some(isIn);
    return { shape: { ...shape, sentinels: hasSentinels ? ([at, after] as const) : undefined, isReversed }, isInOrder };
  });
  return (fits.find(({ isInOrder }) => isInOrder) ?? fits[0])?.shape;
}

/** Whether an item is anywhere in what these lead to. */
export function reaches(members: readonly Slot[], { items }: TestedClass, item: number): boolean {
  // Grows as pointers are followed.
  const seen = new Set(members);
  for (const slot of seen) {
    const value = slot.read();
    if (items.read(value) === item) return true;
    const target = targetOf(value);
    for (const next of target ? [target] : partsOf(value)) if (next.lifetime === 'live') seen.add(next);
  }
  return false;
}
