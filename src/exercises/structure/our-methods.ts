import type { Role, Signature } from './contract.ts';

/** The method that has each role in our own List and Stack. */
export const OUR_METHODS = {
  addFront: { name: 'addToFront', takes: ['item'], returns: 'void' },
  addRear: { name: 'addToRear', takes: ['item'], returns: 'void' },
  addAt: { name: 'addItem', takes: ['number', 'item'], returns: 'void' },
  getFront: { name: 'getFront', takes: [], returns: 'item' },
  getRear: { name: 'getRear', takes: [], returns: 'item' },
  getAt: { name: 'getItem', takes: ['number'], returns: 'item' },
  find: { name: 'findItem', takes: ['item'], returns: 'number' },
  deleteFront: { name: 'deleteFront', takes: [], returns: 'bool' },
  deleteRear: { name: 'deleteRear', takes: [], returns: 'bool' },
  deleteAt: { name: 'deleteItem', takes: ['number'], returns: 'bool' },
  size: { name: 'getSize', takes: [], returns: 'number' },
  isEmpty: { name: 'isEmpty', takes: [], returns: 'bool' },
  push: { name: 'push', takes: ['item'], returns: 'void' },
  pop: { name: 'pop', takes: [], returns: 'void' },
  peek: { name: 'peek', takes: [], returns: 'item' },
  print: { name: 'printItems', takes: [], returns: 'void' },
} satisfies Partial<Record<Role, Signature>>;

export type OurRole = keyof typeof OUR_METHODS;
