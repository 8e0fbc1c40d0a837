import { expect, test } from 'vitest';
import { PriorityQueue, ranksFirst } from '../../src/collections/priority-queue.ts';
import { Random } from '../../src/grid/random.ts';

const ITEMS = 3000;
const tieBreakOf = (item) => item % 3;

/** A priority lies this far either way from the latest that left: within a bucket, within the ring, and beyond it. */
test.each([0.02, 2, 40])('items leave by rank, once each, with priorities that spread over %d', (spread) => {
  const random = new Random(7);
  const queue = new PriorityQueue(ITEMS, tieBreakOf);
  const waiting = new Map();
  let [level, fresh, serial] = [50, 0, 0];
  const push = (item, priority) => {
    queue.push(item, priority);
    waiting.set(item, { item, priority, tieBreak: tieBreakOf(item), serial: serial++ });
  };
  while (fresh < ITEMS || waiting.size > 0) {
    // It fills and drains in waves, so that the buckets come into use and go out of it.
    const pushes = random.below(Math.floor(fresh / 500) % 2 === 0 ? 5 : 2);
    for (let i = 0; i < pushes && fresh < ITEMS; i++) push(fresh++, level + (spread * (random.below(20) - 2)) / 20);
    const again = waiting.get(fresh - 1 - random.below(40));
    if (again) push(again.item, again.priority - spread / 20);
    if (waiting.size === 0) continue;
    const first = [...waiting.values()].reduce((a, b) => (ranksFirst(a, b) ? a : b));
    expect([queue.peek(), queue.leastPriority(), queue.getSize()]).toEqual([first.item, first.priority, waiting.size]);
    queue.pop();
    waiting.delete(first.item);
    level = first.priority;
  }
  expect([queue.isEmpty(), queue.leastPriority()]).toEqual([true, Infinity]);
  expect(() => queue.peek()).toThrow(RangeError);
});
