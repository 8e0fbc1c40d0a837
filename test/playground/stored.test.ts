import { expect, it } from 'vitest';
import { InputError } from '../../src/text/problem.ts';
import { readPlaygrounds, savePlaygrounds } from '../../src/ui/structures/playgrounds.ts';

import { itemsOf } from './support.ts';

/** As the first release stored it. It must open for ever. */
const VERSION_1 = {
  version: 1,
  kind: 'Stack',
  logs: {
    List: { calls: [['addItem', '0', 'null'], ['addToRear', '"7"'], ['clear']], tick: 2 },
    Stack: { calls: [['push', 'NaN']], tick: 1 },
    Queue: { calls: [], tick: 0 },
  },
};

it('opens stored calls at their ticks, and stores the same again', () => {
  const playgrounds = readPlaygrounds(VERSION_1);
  const items = Object.values(playgrounds.each).map(itemsOf);
  expect(items).toEqual([['null', '"7"'], ['NaN'], []]);
  expect(savePlaygrounds(playgrounds)).toEqual(VERSION_1);
});

const withQueue = (log) => ({ logs: { ...VERSION_1.logs, Queue: log } });

it.each([
  { version: 2 },
  { kind: 'Heap' },
  { logs: [] },
  withQueue(undefined),
  withQueue({ calls: [[]], tick: 0 }),
  withQueue({ calls: [['enqueue', 7]], tick: 0 }),
  withQueue({ calls: [['push', '7']], tick: 0 }),
  withQueue({ calls: [], tick: 0.5 }),
])('refuses damage %#', (damage) => {
  expect(() => readPlaygrounds({ ...VERSION_1, ...damage })).toThrow(InputError);
});
