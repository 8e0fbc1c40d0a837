import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../src/collections/heap.ts';

const newHeap = () => new Heap((a, b) => a.key < b.key);
const keysOf = (items) => Array.from(items, ({ key }) => key);

/** A number pushes that key, and null pops. Few keys, so that many tie. */
const anySteps = fc.array(fc.option(fc.nat(12), { freq: 3 }), { maxLength: 80, size: 'max' });

test('the least item is always on top, and inOrder lists them all without changing the heap', () => {
  const holds = (steps) => {
    const [heap, sorted] = [newHeap(), []];
    for (const key of steps) {
      if (key === null) {
        heap.pop();
        sorted.shift();
      } else {
        heap.push({ key });
        sorted.push(key);
        sorted.sort((a, b) => a - b);
      }
      expect(keysOf(heap.inOrder())).toEqual(sorted);
      expect([heap.getSize(), heap.isEmpty()]).toEqual([sorted.length, sorted.length === 0]);
      if (sorted.length > 0) expect(heap.peek().key).toBe(sorted[0]);
    }
  };
  fc.assert(fc.property(anySteps, holds), { seed: 1 });
});

test('undoPush and undoPop restore every slot, even among equal keys', () => {
  const holds = (steps) => {
    const heap = newHeap();
    const history = [];
    for (const [id, key] of steps.entries()) {
      const slots = [...heap.slots];
      if (key !== null) {
        heap.push({ key, id });
        history.push({ slots, undo: () => heap.undoPush((item) => item.id === id) });
      } else if (!heap.isEmpty()) {
        const [top, restingSlot] = [heap.peek(), heap.pop()];
        history.push({ slots, undo: () => heap.undoPop(top, restingSlot) });
      }
    }
    for (const { slots, undo } of history.reverse()) {
      undo();
      expect(heap.slots).toEqual(slots);
    }
  };
  fc.assert(fc.property(anySteps, holds), { seed: 2 });
});

test('peek throws on an empty heap', () => {
  expect(() => newHeap().peek()).toThrow(new RangeError('peek(): the heap is empty'));
});
