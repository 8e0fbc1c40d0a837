import { describe, expect, test } from 'vitest';
import * as testing from '../../src/testing/index.ts';
import { arrayList, arrayStack, LinkedList, nodeAt } from './implementations.ts';

const { checkList, checkStack } = testing;

/** A linked list in which one method is replaced. The fault gets the list, the right method and the arguments. */
const planted = (name, fault) => () => {
  const list = new LinkedList();
  const right = list[name].bind(list);
  list[name] = (...args) => fault(list, right, ...args);
  return list;
};

/** The method works, but a field keeps its earlier value. */
const forgets = (name, field, when = () => true) =>
  planted(name, (list, right, ...args) => {
    const [stale, applies] = [list[field], when(list, ...args)];
    const result = right(...args);
    if (applies) list[field] = stale;
    return result;
  });

function itemsOf(list) {
  const items = [];
  for (let node = list.head; node; node = node.next) items.push(node.item);
  return items;
}

/** Each with the fewest calls that can show it. */
const LIST_FAULTS = [
  ['a stale tail after deleteItem', 4, forgets('deleteItem', 'tail', (list) => list.size > 1)],
  ['a stale tail after deleteRear', 4, forgets('deleteRear', 'tail', (list) => list.size > 1)],
  ['a stale tail after emptying', 3, forgets('deleteFront', 'tail')],
  ['no tail after the first addToFront', 2, forgets('addToFront', 'tail')],
  ['a size that misses deleteRear', 3, forgets('deleteRear', 'size')],
  ['a size that misses an add in the middle', 4, forgets('addItem', 'size', (list, i) => i > 0 && i < list.size)],
  ['a size that counts a refused delete', 2, planted('deleteFront', (list, right) => right() || list.size-- < 0)],
  ['deleteItem(0) taking the second', 4, planted('deleteItem', (list, right, i) => right(i || +(list.size > 1)))],
  ['deleteItem(-1) taking the first', 2, planted('deleteItem', (_, right, i) => right(Math.max(i, 0)))],
  ['deleteItem returning nothing', 1, planted('deleteItem', (_, right, i) => void right(i))],
  ['addItem one too late', 4, planted('addItem', (_, right, i, item) => right(i > 0 ? i + 1 : i, item))],
  ['addItem one too early', 3, planted('addItem', (_, right, i, item) => right(i - 1, item))],
  ['addItem ignoring a far index', 2, planted('addItem', (list, right, i, x) => i > list.size + 1 || right(i, x))],
  ['findItem giving the last match', 3, planted('findItem', (list, _, item) => itemsOf(list).lastIndexOf(item))],
  ['findItem missing the rear', 2, planted('findItem', (list, _, item) => itemsOf(list).slice(0, -1).indexOf(item))],
  [
    'findItem comparing as text',
    2,
    planted('findItem', (list, _, item) => itemsOf(list).map(String).indexOf(String(item))),
  ],
  [
    'deleteItem taking the first equal item',
    5,
    planted('deleteItem', (list, right, i) => right(i >= 0 && i < list.size ? list.findItem(list.getItem(i)) : i)),
  ],
  ['falsy items not added', 2, planted('addToFront', (_, right, item) => item && right(item))],
  ['undefined read as null', 2, planted('getRear', (_, right) => right() ?? null)],
  ['getFront not throwing when empty', 1, planted('getFront', (list) => list.head?.item)],
  ['getItem(-1) not throwing', 2, planted('getItem', (_, right, i) => right(Math.max(i, 0)))],
  ['getFront removing the item', 3, planted('getFront', (list, right) => [right(), list.deleteFront()][0])],
  ['getItem returning the node', 2, planted('getItem', (list, right, i) => [right(i), nodeAt(list, i)][1])],
  ['a missing method', 1, () => ({ ...arrayList(), deleteRear: undefined })],
  ['getItem wrong past index 10', 12, planted('getItem', (_, right, i) => right(i === 11 ? 10 : i))],
  [
    'deleteItem(5) wrong past 7 items',
    10,
    planted('deleteItem', (list, right, i) => right(i === 5 && list.size > 7 ? 6 : i)),
  ],
  ['deleteRear failing past 40 items', 42, planted('deleteRear', (list, right) => list.size <= 40 && right())],
  ['a size kept in a byte', 257, planted('getSize', (_, right) => right() & 255)],
  ['a capacity of 1,000', 1002, planted('addToRear', (list, right, item) => list.size >= 1000 || right(item))],
  [
    'a node linked to itself',
    4,
    planted('addItem', (list, right, i, item) => {
      const isInside = i > 0 && i < list.size;
      right(i, item);
      if (isInside) nodeAt(list, i).next = nodeAt(list, i);
    }),
  ],
  [
    'a cached position that deleteFront leaves stale',
    5,
    planted('getItem', (list, right, i) => {
      if (list.cached?.index !== i || list.cached.size < list.size || i >= list.size) {
        list.cached = { index: i, size: list.size, item: right(i) };
      }
      return list.cached.item;
    }),
  ],
];

const stackWith = (fault) => () => {
  const items = [];
  return { ...arrayStack(items), ...fault(items) };
};

const STACK_FAULTS = [
  ['a queue', 4, stackWith((items) => ({ pop: () => items.shift() }))],
  ['peek at the bottom', 3, stackWith((items) => ({ peek: arrayList(items).getFront }))],
  ['peek not throwing when empty', 1, stackWith((items) => ({ peek: () => items.at(-1) }))],
  ['pop throwing when empty', 1, stackWith((items) => ({ pop: () => items.length-- }))],
  ['pop taking two', 4, stackWith((items) => ({ pop: () => items.splice(-2) }))],
  ['a falsy top counting as empty', 2, stackWith((items) => ({ isEmpty: () => !items.at(-1) }))],
  ['repeats not pushed', 4, stackWith((items) => ({ push: (x) => items.includes(x) || items.push(x) }))],
  ['a wrong size', 2, stackWith(() => ({ getSize: () => 0 }))],
  ['a capacity of 64', 66, stackWith((items) => ({ push: (x) => items.length === 64 || items.push(x) }))],
];

function errorOf(check, create) {
  try {
    check(create);
  } catch (error) {
    return error;
  }
  throw new Error('The fault was not caught.');
}

const callsIn = ({ message }) => message.match(/^ {2}\w+\.\w+\(.*\);$/gm);

test('the module exports only the two checkers', () => {
  expect(Object.keys(testing).sort()).toEqual(['checkList', 'checkStack']);
});

test.each([
  ['a singly linked list', checkList, () => new LinkedList()],
  ['a list in an array', checkList, () => arrayList()],
  ['a stack without getSize', checkStack, () => arrayStack()],
])('%s passes', (_, check, create) => {
  expect(() => check(create)).not.toThrow();
});

describe.each([
  ['checkList', checkList, LIST_FAULTS],
  ['checkStack', checkStack, STACK_FAULTS],
])('%s', (_, check, faults) => {
  test.each(faults)('shows %s in %i calls', (_name, fewest, create) => {
    const { message } = errorOf(check, create);
    expect(message).not.toContain('other');
    expect(message).toMatch(new RegExp(`make \\w+ ${fewest.toLocaleString('en')} calls?:`));
  });
});

test('the message gives the calls as code, and what was expected', () => {
  expect(
    errorOf(checkList, LIST_FAULTS[0][2]).message,
  ).toBe(`list.getRear() returned 'b', but was expected to return 'a'.
To see it, make these 4 calls:

  const list = create();
  list.addToRear('a');
  list.addToRear('b');
  list.deleteItem(1);
  list.getRear();

Before the last call, list should hold 'a' (front to rear).`);
});

test('a long streak of calls is written as a loop', () => {
  const { message } = errorOf(checkStack, STACK_FAULTS.at(-1)[2]);
  expect(message).toContain('create();\n  for (let i = 1; i <= 65; i++) stack.push(i);\n  stack.peek();\n');
  expect(message).toContain('hold 1, 2, 3, 4, 5, 6, …, 60, 61, 62, 63, 64, 65 (bottom to top)');
});

test('an error of the implementation is quoted, and kept as the cause', () => {
  const error = errorOf(checkList, forgets('addToFront', 'tail'));
  expect(error.message).toMatch(/^list\.getRear\(\) threw TypeError: .*expected to return 'a'/);
  expect(error.cause).toBeInstanceOf(TypeError);
});

test('a class given in place of a function is explained', () => {
  expect(() => checkList(LinkedList)).toThrow(/^create\(\) must return a new, empty list, but it threw TypeError/);
});

test('every run gives the same message', () => {
  const create = planted('deleteItem', (list, right, i) => right(list.size > 15 ? i + 1 : i));
  expect(errorOf(checkList, create).message).toBe(errorOf(checkList, create).message);
});

describe('shared state', () => {
  test.each([
    [checkList, arrayList, ["  list.addToRear('a');", '  other.isEmpty();']],
    [checkStack, arrayStack, ["  stack.push('a');", '  other.isEmpty();']],
  ])('%#: items that outlive their instance are shown with two instances', (check, build, calls) => {
    const items = [];
    expect(callsIn(errorOf(check, () => build(items)))).toEqual(calls);
  });

  test('a shared variable that each new list resets is caught', () => {
    const shared = { tail: null };
    const create = () => {
      shared.tail = null;
      return Object.defineProperty(new LinkedList(), 'tail', {
        get: () => shared.tail,
        set: (node) => Object.assign(shared, { tail: node }),
      });
    };
    expect(errorOf(checkList, create).message).toContain('const other = create();');
  });
});

test('items that are copied, compared by value or flattened are found, and shown as code', () => {
  const clones = planted('addItem', (_, right, i, item) => right(i, structuredClone(item)));
  expect(() => checkList(clones)).toThrow(
    /const point = \{ x: 1, y: 2 \};\n {2}list.addItem\(0, point\);.*the same object/s,
  );
  const asJson = (item) => (item && typeof item === 'object' ? JSON.stringify(item) : item);
  const byJson = planted('findItem', (list, _, item) => itemsOf(list).map(asJson).indexOf(asJson(item)));
  expect(() => checkList(byJson)).toThrow(/findItem\(\w+\) returned 0, but was expected to return -1/);
  const flattens = () => {
    const items = [];
    return { ...arrayStack(items), push: (item) => items.push(...[item].flat()) };
  };
  expect(() => checkStack(flattens)).toThrow(/const (pair|emptyArray) = \[/);
});
