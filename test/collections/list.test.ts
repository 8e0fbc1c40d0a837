import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { List } from '../../src/collections/list.ts';
import { checkList } from '../../src/testing/index.ts';
import { expectListToHold } from './invariant.ts';

function listOf(...items) {
  const list = new List();
  for (const item of items) list.addToRear(item);
  return list;
}

/** What each changing method does to an array. The deletes return what the list's must. */
const ON_ARRAY = {
  addToFront: (array, item) => void array.unshift(item),
  addToRear: (array, item) => void array.push(item),
  addItem: (array, index, item) => void array.splice(Math.max(index, 0), 0, item),
  deleteFront: (array) => array.splice(0, 1).length === 1,
  deleteRear: (array) => array.splice(-1, 1).length === 1,
  deleteItem: (array, index) => index >= 0 && array.splice(index, 1).length === 1,
  clear: (array) => void array.splice(0),
};

const anyItem = fc.constantFrom('a', 'b', 'c', 0, '', null, undefined);
const anyIndex = fc.integer({ min: -2, max: 8 });
const anyCall = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom('addToFront', 'addToRear'), anyItem) },
  { weight: 6, arbitrary: fc.tuple(fc.constant('addItem'), anyIndex, anyItem) },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom('deleteFront', 'deleteRear')) },
  { weight: 4, arbitrary: fc.tuple(fc.constant('deleteItem'), anyIndex) },
  fc.constant(['clear']),
);

test('after any calls, it agrees with an array and its nodes are sound', () => {
  const holds = (calls, sought) => {
    const [list, array] = [new List(), []];
    for (const [method, ...args] of calls) {
      expect(list[method](...args)).toBe(ON_ARRAY[method](array, ...args));
      expectListToHold(list, array);
      expect([list.getSize(), list.isEmpty()]).toEqual([array.length, array.length === 0]);
      expect(list.findItem(sought)).toBe(array.indexOf(sought));
    }
    expect([...list]).toEqual(array);
    expect(array.map((_, index) => list.getItem(index))).toEqual(array);
  };
  fc.assert(fc.property(fc.array(anyCall, { maxLength: 50, size: 'max' }), anyItem, holds), { seed: 1 });
});

test('passes checkList', () => {
  expect(() => checkList(() => new List())).not.toThrow();
});

test.each([
  [[], 'getFront', [], 'getFront(): the list is empty'],
  [[], 'getRear', [], 'getRear(): the list is empty'],
  [[], 'getItem', [0], 'getItem(0): the list is empty'],
  [['a', 'b'], 'getItem', [2], 'getItem(2): the index must be from 0 to 1'],
  [['a', 'b'], 'getItem', [-1], 'getItem(-1): the index must be from 0 to 1'],
  ...['addItem', 'getItem', 'deleteItem'].flatMap((method) =>
    [Number.NaN, 1.5, -0.5, Number.POSITIVE_INFINITY, undefined].map((index) => [
      ['a', 'b'],
      method,
      [index],
      `${method}(${index}): the index must be an integer`,
    ]),
  ),
])('on %j, %s with %o throws a RangeError and changes nothing', (items, method, args, message) => {
  const list = listOf(...items);
  expect(() => list[method](...args)).toThrow(new RangeError(message));
  expectListToHold(list, items);
});

test('finds by ===, unless it is given another equality', () => {
  expect(listOf({ x: 1 }).findItem({ x: 1 })).toBe(-1);
  expect(listOf(null, 0, '0').findItem('0')).toBe(2);
  const points = new List((a, b) => a.x === b.x);
  for (const x of [5, 1, 1]) points.addToRear({ x });
  expect(points.findItem({ x: 1 })).toBe(1);
});

test.each([
  [[], 'Front Rear'],
  [['Kelp', 'Reef'], 'Front Kelp Reef Rear'],
  [[undefined, null, 0], 'Front undefined null 0 Rear'],
])('prints %j', (items, line) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  listOf(...items).printItems();
  expect(log.mock.calls).toEqual([[line]]);
  log.mockRestore();
});

test('a million items overflow no call stack', () => {
  const count = 1_000_000;
  const list = new List();
  for (let item = 0; item < count; item++) list.addToRear(item);
  list.addItem(count - 1, 'late');
  expect([list.findItem('late'), list.getItem(count)]).toEqual([count - 1, count - 1]);
  expect(list.deleteItem(count - 1)).toBe(true);
  expect(list.toString().slice(-18)).toBe('999998 999999 Rear');
  while (list.getSize() > count / 2) list.deleteRear();
  expect(list.getRear()).toBe(count / 2 - 1);
  list.clear();
  expectListToHold(list, []);
});

test('a loop that deletes items goes on with the next that is left', () => {
  const visit = (list, action) => Array.from(list, (item) => action(list, item) ?? item).join('');
  const remove = (list, items) => {
    for (const item of items) list.deleteItem(list.findItem(item));
  };
  expect(visit(listOf(...'abcd'), (list, item) => remove(list, item))).toBe('abcd');
  expect(visit(listOf(...'abcd'), (list, item) => remove(list, item === 'b' ? 'bc' : ''))).toBe('abd');
  expect(visit(listOf(...'abcd'), (list, item) => remove(list, item === 'b' ? 'ab' : ''))).toBe('abcd');
  expect(visit(listOf(...'abcd'), (list) => list.clear())).toBe('a');
  const countDown = (list, item) => {
    list.deleteFront();
    if (item > 1) list.addToRear(item - 1);
  };
  expect(visit(listOf(3), countDown)).toBe('321');
  expect(() => visit(listOf(...'abcd'), (list, item) => remove(list, item === 'b' ? 'abc' : ''))).toThrow(/a copy/);
});
