import { List } from '../collections/list.ts';
import { Queue } from '../collections/queue.ts';
import { Stack } from '../collections/stack.ts';
import type { ItemValue } from './value.ts';

export const KINDS = ['List', 'Stack', 'Queue'] as const;
export type Kind = (typeof KINDS)[number];
export type Structure = List<ItemValue> | Stack<ItemValue> | Queue<ItemValue>;

/** What the playground knows about a method. What it does is left to the real class. */
export interface Method {
  readonly parameters: readonly ('index' | 'item')[];
  readonly cost: 'O(1)' | 'O(n)';
  /** Completes a sentence that starts with the method's name. */
  readonly does: string;
  /** It returns an item. */
  readonly reads?: true;
  /** It takes nodes out, if there are any to take. */
  readonly deletes?: true;
  readonly prints?: true;
}

const constant = (does: string, more: Partial<Method> = {}): Method => ({
  parameters: [],
  cost: 'O(1)',
  does,
  ...more,
});
const linear = (does: string, more: Partial<Method>): Method => constant(does, { cost: 'O(n)', ...more });

const SIZES = {
  isEmpty: constant('compares size with 0'),
  getSize: constant('reads size, which is kept up to date so that nothing needs counting'),
};
const TO_STRING = linear('joins the items into one line', {});
const PRINT = linear('writes the items to the console', { prints: true });

export const METHODS: Readonly<Record<Kind, Readonly<Record<string, Method>>>> = {
  List: {
    addToFront: constant('adds a node before the first', { parameters: ['item'] }),
    addToRear: constant('adds a node after the last', { parameters: ['item'] }),
    addItem: linear('adds a node at the index, or else at the nearer end', { parameters: ['index', 'item'] }),
    getFront: constant('reads the node that head points to', { reads: true }),
    getRear: constant('reads the node that tail points to', { reads: true }),
    getItem: linear('reads the node at the index', { parameters: ['index'], reads: true }),
    findItem: linear('gives the index of the first equal item, or -1 if there is none', { parameters: ['item'] }),
    deleteFront: constant('deletes the first node, if there is one', { deletes: true }),
    deleteRear: constant('deletes the last node, if there is one', { deletes: true }),
    deleteItem: linear('deletes the node at the index, if there is one', { parameters: ['index'], deletes: true }),
    clear: constant('lets go of every node at once', { deletes: true }),
    ...SIZES,
    toString: TO_STRING,
    printItems: PRINT,
  },
  Stack: {
    push: constant('calls addToFront on the list inside', { parameters: ['item'] }),
    pop: constant('calls deleteFront on the list inside, and returns nothing', { deletes: true }),
    peek: constant('reads the top, and leaves it there', { reads: true }),
    ...SIZES,
    toString: TO_STRING,
    printStack: PRINT,
  },
  Queue: {
    enqueue: constant('calls addToRear on the list inside', { parameters: ['item'] }),
    dequeue: constant('calls deleteFront on the list inside, and returns nothing', { deletes: true }),
    peek: constant('reads the front, and leaves it there', { reads: true }),
    ...SIZES,
    toString: TO_STRING,
    printQueue: PRINT,
  },
};

export function createStructure(kind: Kind): Structure {
  return new { List, Stack, Queue }[kind]<ItemValue>();
}
