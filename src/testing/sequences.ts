import { Random } from '../grid/random.ts';
import { type Contract, itemsAfter, type TestCall, type TestedMethod } from './contract.ts';
import { OBJECTS } from './objects.ts';

const SEED = 20;
/** Items that a test of truth, a loose `==` or a sentinel value would mistake. */
const AWKWARD_ITEMS: readonly unknown[] = [0, undefined, null, '', false, '0', 1, '1', -1, true];
/** An item that is never added. */
const ABSENT = 'absent';
/** Up to this size, a look at the structure reads every item. */
const SMALL = 8;
/** How many random walks grow to each size. The last passes 1,024, the largest likely capacity of an array. */
const WALKS = [
  { size: 3, count: 60 },
  { size: 6, count: 60 },
  { size: 20, count: 20 },
  { size: 70, count: 6 },
  { size: 300, count: 2 },
  { size: 1100, count: 1 },
];

/** The n-th of a supply of different items. */
function plainItem(n: number): string {
  return `item${n}`;
}

/** The calls that read these items. Given `near`, a long structure is read only there and at its ends. */
export function look({ methods }: Contract, items: readonly unknown[], near?: number): TestCall[] {
  const size = items.length;
  const indexes =
    near === undefined || size <= SMALL ? [...items.keys(), size, -1] : [near - 1, near, near + 1, size - 1];
  const sought = [...indexes.filter((index) => index in items).map((index) => items[index]), ABSENT];
  return methods.filter(({ effect }) => effect === 'reads').flatMap((method) => callsOf(method, indexes, sought));
}

export function thenLook(contract: Contract, changes: readonly TestCall[]): TestCall[] {
  return [...changes, ...look(contract, itemsAfter(changes))];
}

/** The first `count` sequences of changes, shortest first, with every index from before the front to past the rear. */
export function* shortChanges({ methods }: Contract, count: number): Iterable<readonly TestCall[]> {
  const changers = methods.filter(({ effect }) => effect !== 'reads');
  const sequences: TestCall[][] = [[]];
  for (let next = 0; next < count; next++) {
    const calls = sequences[next] as TestCall[];
    yield calls;
    if (sequences.length >= count) continue;
    const size = itemsAfter(calls).length;
    const indexes = [...Array(size + 2).keys(), -1];
    for (const method of changers) {
      for (const call of callsOf(method, indexes, [plainItem(calls.length)])) sequences.push([...calls, call]);
    }
  }
}

/** Seeded sequences that fill a structure and drain it again: small ones first, and some on two instances at once. */
export function* randomWalks(contract: Contract): Iterable<readonly TestCall[]> {
  const random = new Random(SEED);
  for (const { size, count } of WALKS) {
    for (let n = 0; n < count; n++) {
      const calls = walk(contract, random, size, n % 2 === 1);
      yield calls;
      if (n % 6 === 2) yield interleave(random, calls, walk(contract, random, size, false));
    }
  }
}

/** Each way of adding and deleting, among items that a copy, a comparison by value or a flattening would spoil. */
export function* withObjects(contract: Contract): Iterable<readonly TestCall[]> {
  const { methods, append } = contract;
  const around = [0, 1].map((n) => ({ method: append, index: 0, item: plainItem(n) }));
  for (const adder of methods.filter(({ effect }) => effect === 'adds')) {
    for (const deleter of methods.filter(({ effect }) => effect === 'deletes')) {
      const changes = [adder, deleter].flatMap((method) => OBJECTS.map((item) => ({ method, index: 1, item })));
      for (const first of [[], around]) {
        let calls: TestCall[] = first;
        for (const change of changes) calls = thenLook(contract, [...calls, change]);
        yield calls;
      }
    }
  }
}

function walk(contract: Contract, random: Random, peak: number, isAwkward: boolean): TestCall[] {
  const pick = <T>(choices: readonly T[]): T => choices[random.below(choices.length)] as T;
  const withEffect = (effect: TestedMethod['effect']): TestedMethod[] =>
    contract.methods.filter((each) => each.effect === effect);
  const [adders, deleters, readers] = [withEffect('adds'), withEffect('deletes'), withEffect('reads')];
  const items: unknown[] = [];
  const calls: TestCall[] = [];
  let changes = 0;

  const callOne = (methods: readonly TestedMethod[]): TestCall => {
    const size = items.length;
    const index =
      random.below(2) === 0 ? random.below(size) : pick([-size - 2, -2, -1, 0, 1, size - 1, size, size + 3]);
    const item = isAwkward
      ? pick([pick(AWKWARD_ITEMS), pick(['a', 'b', 'A']), plainItem(changes)])
      : plainItem(changes);
    return { method: pick(methods), index, item };
  };
  const change = (usually: readonly TestedMethod[], sometimes: readonly TestedMethod[]): void => {
    const call = callOne(random.below(4) === 0 ? sometimes : usually);
    call.method.model(items, call);
    changes++;
    // Single reads come between the changes too, since a full look could repair or hide a stale cache.
    calls.push(call, callOne(readers));
    if (random.below(4) > 0) calls.push(...look(contract, items, Math.min(Math.max(call.index, 1), items.length - 2)));
  };

  for (const size of [peak, 0, 2, 0]) {
    while (items.length < size) change(adders, deleters);
    while (items.length > size) change(deleters, adders);
  }
  return calls;
}

function interleave(random: Random, first: readonly TestCall[], other: readonly TestCall[]): TestCall[] {
  const calls: TestCall[] = [];
  let taken = 0;
  for (const call of first) {
    calls.push(call);
    const due = other.slice(taken, taken + random.below(3));
    calls.push(...onOther(due));
    taken += due.length;
  }
  return calls;
}

export function onOther(calls: readonly TestCall[]): TestCall[] {
  return calls.map((call) => ({ ...call, isOnOther: true }));
}

/** The method with each of the arguments that it takes. */
function callsOf(method: TestedMethod, indexes: readonly number[], items: readonly unknown[]): TestCall[] {
  const usedItems = method.takes.includes('item') ? items : [undefined];
  const usedIndexes = method.takes.includes('index') ? indexes : [0];
  return usedIndexes.flatMap((index) => usedItems.map((item) => ({ method, index, item })));
}
