// Where libc++ keeps the elements of its containers, so that a picture can show them and not their insides.

import { alignmentOf, alignUp, type Container } from '../ir/cpp-types.ts';
import type { Blocks } from './blocks.ts';

/** How many elements a container has, and the addresses of the first few, in order. */
export function elementsOf(
  blocks: Blocks,
  address: number,
  { kind, element }: Container,
  most: number,
): { count: number; addresses: number[] } {
  const word = (index: number): number => blocks.word(address + 4 * index);
  const inNode = (links: number): number => alignUp(links, alignmentOf(element));
  /** A container that has not been constructed yet leads nowhere. */
  const first = (count: number, next: (index: number, before: number) => number, offset = 0) => {
    const nodes: number[] = [];
    while (nodes.length < Math.min(count, most)) {
      const node = next(nodes.length, nodes.at(-1) ?? 0);
      if (blocks.at(node)?.lifetime !== 'live')
        return { count: nodes.length, addresses: nodes.map((one) => one + offset) };
      nodes.push(node);
    }
    return { count, addresses: nodes.map((one) => one + offset) };
  };
  switch (kind) {
    case 'vector':
      return first((word(1) - word(0)) / element.size, (index) => word(0) + index * element.size);
    case 'deque': {
      const perBlock = element.size < 256 ? Math.floor(4096 / element.size) : 16;
      const at = (index: number): number =>
        blocks.word(word(1) + 4 * Math.floor(index / perBlock)) + (index % perBlock) * element.size;
      return first(word(5), (index) => at(word(4) + index));
    }
    case 'list':
      return first(word(2), (index, before) => blocks.word((index === 0 ? address : before) + 4), inNode(8));
    case 'hash':
      return first(word(3), (index, before) => (index === 0 ? word(2) : blocks.word(before)), inNode(8));
    case 'tree':
      return first(word(2), (index, before) => (index === 0 ? word(0) : successor(blocks, before)), inNode(13));
  }
}

/** A node of a tree begins with its left child, its right child and its parent. */
function successor(blocks: Blocks, node: number): number {
  let [next, child] = [blocks.word(node + 4), node];
  for (let turns = 0; turns < 64; turns++) {
    const parent = blocks.word(child + 8);
    if (next !== 0 && blocks.word(next) === 0) return next;
    if (next === 0 && blocks.word(parent) === child) return parent;
    if (next !== 0) next = blocks.word(next);
    else child = parent;
  }
  return 0;
}
