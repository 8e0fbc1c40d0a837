import { layOut } from '../../src/diagram/diagram.ts';
import { Words } from '../../src/diagram/words.ts';
import { partsOf } from '../../src/languages/values.ts';

const EVERYTHING = { has: () => true };

/** The items in the picture, from left to right. */
export function itemsOf({ memory }) {
  const { boxes } = layOut(memory, { stack: 200, heap: 100_000 }, { opened: EVERYTHING }).heap;
  return boxes.filter(({ style }) => style === 'live').map(({ cells }) => cells[0].text);
}

/** The items that are met by going from one end of the list along one kind of link. */
export function follow({ memory }, end, link) {
  const field = (object, name) => partsOf(memory.valueOf(object)).find((part) => memory.labelOf(part).name === name);
  const [structure] = memory.globals();
  const items = [];
  let pointer = field(field(structure, 'list') ?? structure, end);
  while (pointer !== undefined && memory.targetOf(pointer) !== undefined) {
    items.push(new Words(memory).value(field(memory.targetOf(pointer), 'item')));
    pointer = field(memory.targetOf(pointer), link);
  }
  return items;
}

/** The pointers that the latest step set, other than those of a node that it made. */
export function pointersSetIn({ memory }) {
  const { values, statuses } = memory.changed();
  const isPointer = (slot) => memory.targetOf(slot) !== undefined || memory.valueOf(slot) === null;
  return [...values].filter((slot) => isPointer(slot) && !statuses.has(memory.parentOf(slot)));
}
