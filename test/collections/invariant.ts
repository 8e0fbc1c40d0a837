import { expect } from 'vitest';

/** Checks a list's private head, tail, size and links, in both directions, against the items that it should hold. */
export function expectListToHold(list, items) {
  const nodes = [];
  // Bounded, so that links which run in a circle fail the test and do not hang it.
  for (let node = list.head; node !== null && nodes.length <= items.length; node = node.next) nodes.push(node);
  expect(nodes.map(({ item }) => item)).toEqual(items);
  expect(list.size).toBe(items.length);
  expect(list.tail).toBe(nodes.at(-1) ?? null);
  expect(nodes.findIndex(({ previous }, index) => previous !== (nodes[index - 1] ?? null))).toBe(-1);
}
