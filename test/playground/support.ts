import { layOut } from '../../src/diagram/diagram.ts';

const EVERYTHING = { has: () => true };

/** The items in the picture, from left to right. */
export function itemsOf({ memory }) {
  const { boxes } = layOut(memory, { stack: 200, heap: 100_000 }, { opened: EVERYTHING }).heap;
  return boxes.filter(({ style }) => style === 'live').map(({ cells }) => cells[0].text);
}
