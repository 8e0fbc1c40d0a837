import { List } from '../collections/list.ts';
import { Queue } from '../collections/queue.ts';
import { Stack } from '../collections/stack.ts';
import type { Procedure } from './pseudocode.ts';
import type { ItemValue } from './value.ts';

export const KINDS = ['List', 'Stack', 'Queue'] as const;
export type Kind = (typeof KINDS)[number];
export type Structure = List<ItemValue> | Stack<ItemValue> | Queue<ItemValue>;

/** What the playground knows about a method. What it returns or throws is left to the real class. */
export interface Method {
  readonly parameters: readonly ('index' | 'item')[];
  /** The list's method whose pseudocode it runs. */
  readonly runs: Procedure;
  /** Completes a sentence that starts with the method's name. */
  readonly does: string;
  /** It returns an item. */
  readonly reads?: true;
  /** It takes nodes out, if there are any to take. */
  readonly deletes?: true;
  readonly prints?: true;
}

const method = (runs: Procedure, does: string, more: Partial<Method> = {}): Method => ({
  parameters: [],
  runs,
  does,
  ...more,
});

const [ITEM, INDEX] = [{ parameters: ['item'] }, { parameters: ['index'] }] as const;
const SIZES = {
  isEmpty: method('isEmpty', 'compares size with 0'),
  getSize: method('getSize', 'reads size, which is kept up to date so that the nodes never need to be counted'),
};
const TO_STRING = method('printItems', 'joins the items into one line');
const PRINT = method('printItems', 'writes the items to the console', { prints: true });
const TAKE = method('deleteFront', 'calls deleteFront on the list inside, and returns nothing', { deletes: true });

export const METHODS: Readonly<Record<Kind, Readonly<Record<string, Method>>>> = {
  List: {
    addToFront: method('addToFront', 'adds a node before the first', ITEM),
    addToRear: method('addToRear', 'adds a node after the last', ITEM),
    addItem: method('addItem', 'adds a node at the index, or at the nearest end if the index is out of range', {
      parameters: ['index', 'item'],
    }),
    getFront: method('getFront', 'reads the node that head points to', { reads: true }),
    getRear: method('getRear', 'reads the node that tail points to', { reads: true }),
    getItem: method('getItem', 'reads the node at the index', { ...INDEX, reads: true }),
    findItem: method('findItem', 'returns the index of the first equal item, or -1 if there is none', ITEM),
    deleteFront: method('deleteFront', 'deletes the first node, if there is one', { deletes: true }),
    deleteRear: method('deleteRear', 'deletes the last node, if there is one', { deletes: true }),
    deleteItem: method('deleteItem', 'deletes the node at the index, if there is one', { ...INDEX, deletes: true }),
    clear: method('clear', 'deletes every node', { deletes: true }),
    ...SIZES,
    toString: TO_STRING,
    printItems: PRINT,
  },
  Stack: {
    push: method('addToFront', 'calls addToFront on the list inside', ITEM),
    pop: TAKE,
    peek: method('getFront', 'reads the top, and leaves it there', { reads: true }),
    ...SIZES,
    toString: TO_STRING,
    printStack: PRINT,
  },
  Queue: {
    enqueue: method('addToRear', 'calls addToRear on the list inside', ITEM),
    dequeue: TAKE,
    peek: method('getFront', 'reads the front, and leaves it there', { reads: true }),
    ...SIZES,
    toString: TO_STRING,
    printQueue: PRINT,
  },
};

export function createStructure(kind: Kind): Structure {
  return new { List, Stack, Queue }[kind]<ItemValue>();
}
