/** The call must throw. The course asserts there, so any kind of error will do. */
export const THROWS = Symbol('throws');
/** The call must not throw, and what it returns is not looked at. */
export const ANYTHING = Symbol('anything');

export interface TestedMethod {
  readonly name: string;
  /** Its parameters, in order. */
  readonly takes: readonly ('index' | 'item')[];
  readonly effect: 'adds' | 'deletes' | 'reads';
  /** An implementation may lack it. */
  readonly isOptional?: boolean;
  /** Does to an array what the method must do to its structure, and returns what the method must return. */
  readonly model: (items: unknown[], call: TestCall) => unknown;
}

/** Every call has an index and an item. The method is given the ones that it takes. */
export interface TestCall {
  readonly method: TestedMethod;
  readonly index: number;
  readonly item: unknown;
  /** Made on a second instance, which must not disturb the first. */
  readonly isOnOther?: boolean;
}

export interface Contract {
  readonly noun: 'list' | 'stack';
  /** The order of the model's array, in words. */
  readonly order: string;
  /** The method that adds at the end of the model's array. */
  readonly append: TestedMethod;
  readonly methods: readonly TestedMethod[];
}

function adder(
  name: string,
  takes: TestedMethod['takes'],
  place: (size: number, index: number) => number,
): TestedMethod {
  const model: TestedMethod['model'] = (items, { index, item }) => {
    items.splice(place(items.length, index), 0, item);
    return ANYTHING;
  };
  return { name, takes, effect: 'adds', model };
}

function reader(name: string, takes: TestedMethod['takes'], model: TestedMethod['model']): TestedMethod {
  return { name, takes, effect: 'reads', model };
}

function deleter(name: string, takes: TestedMethod['takes'], model: TestedMethod['model']): TestedMethod {
  return { name, takes, effect: 'deletes', model };
}

function itemAt(items: unknown[], index: number): unknown {
  return index in items ? items[index] : THROWS;
}

function deleteAt(items: unknown[], index: number): boolean {
  return index in items && items.splice(index, 1).length === 1;
}

const getSize = reader('getSize', [], (items) => items.length);
const isEmpty = reader('isEmpty', [], (items) => items.length === 0);
const addToRear = adder('addToRear', ['item'], (size) => size);
const push = adder('push', ['item'], (size) => size);

export const LIST: Contract = {
  noun: 'list',
  order: 'front to rear',
  append: addToRear,
  methods: [
    addToRear,
    adder('addToFront', ['item'], () => 0),
    adder('addItem', ['index', 'item'], (size, index) => Math.min(Math.max(index, 0), size)),
    deleter('deleteFront', [], (items) => deleteAt(items, 0)),
    deleter('deleteRear', [], (items) => deleteAt(items, items.length - 1)),
    deleter('deleteItem', ['index'], (items, { index }) => deleteAt(items, index)),
    getSize,
    isEmpty,
    reader('getFront', [], (items) => itemAt(items, 0)),
    reader('getRear', [], (items) => itemAt(items, items.length - 1)),
    reader('getItem', ['index'], (items, { index }) => itemAt(items, index)),
    // Last, because it would never return from links that run in a circle, which the others usually expose.
    reader('findItem', ['item'], (items, { item }) => items.indexOf(item)),
  ],
};

export const STACK: Contract = {
  noun: 'stack',
  order: 'bottom to top',
  append: push,
  methods: [
    push,
    deleter('pop', [], (items) => {
      items.pop();
      return ANYTHING;
    }),
    // The course's C++ stack has no getSize.
    { ...getSize, isOptional: true },
    isEmpty,
    reader('peek', [], (items) => itemAt(items, items.length - 1)),
  ],
};

export function isChange({ method }: TestCall): boolean {
  return method.effect !== 'reads';
}

/** The changes, and the last call whatever it is. */
export function withoutEarlierReads(calls: readonly TestCall[]): TestCall[] {
  return calls.filter((call, position) => isChange(call) || position === calls.length - 1);
}

/** What one instance must hold after these calls. */
export function itemsAfter(calls: readonly TestCall[]): unknown[] {
  const items: unknown[] = [];
  for (const call of calls) call.method.model(items, call);
  return items;
}
