import { anyOf, type RoleDescription, type ValueKind } from '../bindings.ts';
import type { Role, StructureName } from './contract.ts';

const FRONT = anyOf('front head first begin beginning start left prepend unshift shift');
const REAR = anyOf('rear back tail last end right append');
const ADD = anyOf('add push insert ins put place append prepend unshift enqueue enq offer');
const READ = anyOf('get peek read at item value element top front head first next');
const DELETE = anyOf('delete del remove rm pop erase drop take shift discard dequeue deq poll');
const FIND = anyOf('find search index locate lookup position pos where seek');
const COUNT = anyOf('size count length len num number items occurrences');
const REPLACE = anyOf('set replace update write swap change move');
const PRINT = anyOf('print display show dump output');
const BACKWARD = anyOf('reverse reversed backward backwards');

const NOTHING_MUCH: readonly ValueKind[] = ['void', 'bool', 'own'];
const REMOVED: readonly ValueKind[] = ['void', 'bool', 'item'];

const adds = { takes: ['item'], returns: NOTHING_MUCH, likes: ADD, never: [DELETE, REPLACE] } as const;
const reads = { takes: [], returns: ['item'], likes: READ, never: [DELETE] } as const;
const deletes = { takes: [], returns: REMOVED, likes: DELETE, never: [PRINT, anyOf('is has get peek clear')] } as const;

const isEmpty: RoleDescription = {
  does: 'tells whether it is empty',
  takes: [],
  returns: ['bool'],
  likes: anyOf('empty'),
};
const size: RoleDescription = { does: 'returns the number of items', takes: [], returns: ['number'], likes: COUNT };
const print: RoleDescription = {
  does: 'prints the items',
  takes: [],
  returns: ['void'],
  needs: PRINT,
  likes: PRINT,
  never: [BACKWARD, FRONT, REAR],
  isOptional: true,
};

const LIST = {
  addFront: { ...adds, does: 'adds at the front', needs: FRONT },
  addRear: { ...adds, does: 'adds at the rear', needs: REAR },
  addAt: { ...adds, does: 'adds at an index', takes: ['number', 'item'] },
  getFront: { ...reads, does: 'returns the first item', needs: FRONT },
  getRear: { ...reads, does: 'returns the last item', needs: REAR },
  getAt: { ...reads, does: 'returns the item at an index', takes: ['number'] },
  deleteFront: { ...deletes, does: 'deletes the first item', needs: FRONT },
  deleteRear: { ...deletes, does: 'deletes the last item', needs: REAR },
  deleteAt: { ...deletes, does: 'deletes the item at an index', takes: ['number'] },
  find: {
    does: 'returns the index of an item',
    takes: ['item'],
    returns: ['number'],
    likes: FIND,
    never: [DELETE, COUNT],
  },
  size,
  isEmpty,
  print,
} satisfies Record<string, RoleDescription>;

const STACK_OR_QUEUE = {
  push: { ...adds, does: 'adds an item' },
  peek: { ...reads, does: 'returns the next item to leave', never: [DELETE, REAR, anyOf('bottom')] },
  pop: { ...deletes, does: 'removes an item' },
  size: { ...size, needs: COUNT, isOptional: true },
  isEmpty,
  print,
} satisfies Record<string, RoleDescription>;

type Roles<Description> = Readonly<Record<StructureName, Readonly<Partial<Record<Role, Description>>>>>;

/** How the method of each role in the Nemo assignment is recognized. */
export const NEMO_ROLES: Roles<RoleDescription> = { list: LIST, stack: STACK_OR_QUEUE, queue: STACK_OR_QUEUE };

export const requiredInNemo = (structure: StructureName): Role[] =>
  Object.entries(NEMO_ROLES[structure]).flatMap(([role, { isOptional }]) => (isOptional ? [] : (role as Role)));

const clear = { does: 'deletes every item', takes: [] };

/** Every role that a structure's method can have. */
export const ROLES: Roles<Pick<RoleDescription, 'does' | 'takes'>> = {
  list: {
    ...LIST,
    addSorted: { does: 'adds in order, the smallest first', takes: ['item'] },
    removeValue: { does: 'deletes the item that it is given', takes: ['item'] },
    contains: { does: 'tells whether an item is there', takes: ['item'] },
    set: { does: 'replaces the item at an index', takes: ['number', 'item'] },
    reverse: { does: 'reverses the order', takes: [] },
    clear,
  },
  stack: { ...STACK_OR_QUEUE, clear },
  queue: { ...STACK_OR_QUEUE, clear },
};
