import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Queue } from '../../src/collections/queue.ts';
import { Stack } from '../../src/collections/stack.ts';
import { checkStack } from '../../src/testing/index.ts';
import { expectListToHold } from './invariant.ts';

test('Stack passes checkStack', () => {
  expect(() => checkStack(() => new Stack())).not.toThrow();
});

describe.each([
  { noun: 'stack', Structure: Stack, add: 'push', remove: 'pop', onArray: 'unshift', print: 'printStack' },
  { noun: 'queue', Structure: Queue, add: 'enqueue', remove: 'dequeue', onArray: 'push', print: 'printQueue' },
])('the $noun', ({ noun, Structure, add, remove, onArray, print }) => {
  test('agrees with an array whose first item leaves next', () => {
    const holds = (steps) => {
      const [structure, array] = [new Structure(), []];
      for (const step of steps) {
        if (step === 'remove') {
          expect(structure[remove]()).toBeUndefined();
          array.shift();
        } else {
          structure[add](step);
          array[onArray](step);
        }
        expectListToHold(structure.list, array);
        expect([structure.getSize(), structure.isEmpty(), ...structure]).toEqual([
          array.length,
          !array.length,
          ...array,
        ]);
        if (array.length > 0) expect(structure.peek()).toBe(array[0]);
      }
    };
    const step = fc.oneof(fc.constant('remove'), fc.nat(), fc.constantFrom(0, null, undefined));
    fc.assert(fc.property(fc.array(step, { maxLength: 30, size: 'max' }), holds), { seed: 1 });
  });

  test('throws on a peek when it is empty', () => {
    expect(() => new Structure().peek()).toThrow(new RangeError(`peek(): the ${noun} is empty`));
  });

  test('prints the end that items leave by first', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const structure = new Structure();
    structure[print]();
    for (const item of 'abc') structure[add](item);
    structure[print]();
    const lines = { stack: ['Top Bottom', 'Top c b a Bottom'], queue: ['Front Rear', 'Front a b c Rear'] };
    expect(log.mock.calls.flat()).toEqual(lines[noun]);
    log.mockRestore();
  });

  test('holds a million items', () => {
    const structure = new Structure();
    for (let item = 0; item < 1_000_000; item++) structure[add](item);
    while (structure.getSize() > 1) structure[remove]();
    expect(structure.peek()).toBe({ stack: 0, queue: 999_999 }[noun]);
  });
});
