/** What a parameter or a result is, as far as roles care. `own` is the method's own class. */
export type ValueKind = 'void' | 'bool' | 'number' | 'item' | 'own' | 'point' | 'state' | 'other';

/** How to know the method that plays a role. The patterns are matched against each word of its name. */
export interface Description {
  /** Completes "the method that …". */
  readonly does: string;
  /** In any order. */
  readonly takes: readonly ValueKind[];
  readonly gives: readonly ValueKind[];
  /** One of the words must be among these. */
  readonly needs?: RegExp;
  /** These decide between methods that fit otherwise. */
  readonly likes?: RegExp;
  readonly never?: readonly RegExp[];
  /** An edition may do without it. */
  readonly isOptional?: boolean;
}

const anyOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(' ', '|')})$`);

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

const adds = { takes: ['item'], gives: NOTHING_MUCH, likes: ADD, never: [DELETE, REPLACE] } as const;
const reads = { takes: [], gives: ['item'], likes: READ, never: [DELETE] } as const;
const deletes = { takes: [], gives: REMOVED, likes: DELETE, never: [PRINT, anyOf('is has get peek clear')] } as const;

const isEmpty: Description = { does: 'tells whether it is empty', takes: [], gives: ['bool'], likes: anyOf('empty') };
const size: Description = { does: 'gives the number of items', takes: [], gives: ['number'], likes: COUNT };
const print: Description = {
  does: 'prints the items',
  takes: [],
  gives: ['void'],
  needs: PRINT,
  likes: PRINT,
  never: [BACKWARD, FRONT, REAR],
  isOptional: true,
};

const LIST = {
  addFront: { ...adds, does: 'adds at the front', needs: FRONT },
  addRear: { ...adds, does: 'adds at the rear', needs: REAR },
  addAt: { ...adds, does: 'adds at an index', takes: ['number', 'item'] },
  getFront: { ...reads, does: 'gives the first item', needs: FRONT },
  getRear: { ...reads, does: 'gives the last item', needs: REAR },
  getAt: { ...reads, does: 'gives the item at an index', takes: ['number'] },
  deleteFront: { ...deletes, does: 'deletes the first item', needs: FRONT },
  deleteRear: { ...deletes, does: 'deletes the last item', needs: REAR },
  deleteAt: { ...deletes, does: 'deletes the item at an index', takes: ['number'] },
  find: { does: 'gives the index of an item', takes: ['item'], gives: ['number'], likes: FIND, never: [DELETE, COUNT] },
  size,
  isEmpty,
  print,
} satisfies Record<string, Description>;

const STACK_OR_QUEUE = {
  push: { ...adds, does: 'adds an item' },
  peek: { ...reads, does: 'gives the next item to leave', never: [DELETE, REAR, anyOf('bottom')] },
  pop: { ...deletes, does: 'removes an item' },
  size: { ...size, needs: COUNT, isOptional: true },
  isEmpty,
  print,
} satisfies Record<string, Description>;

const PLACE = anyOf('position pos room curr current location loc point cell where move');
const STATE = anyOf('state status');

const ACTOR = {
  position: { does: 'gives the position', takes: [], gives: ['point'], likes: PLACE },
  state: { does: 'gives the state', takes: [], gives: ['state'], likes: STATE },
  move: { does: 'sets the position', takes: ['point'], gives: ['void'], likes: PLACE, isOptional: true },
  setState: { does: 'sets the state', takes: ['state'], gives: ['void'], likes: STATE, isOptional: true },
} satisfies Record<string, Description>;

const WORLD = {
  setSmooth: {
    does: 'turns backtracking on or off',
    takes: ['bool'],
    gives: ['void'],
    likes: /back|track|smooth/,
    never: [/debug|verbose|draw|shark/],
    isOptional: true,
  },
} satisfies Record<string, Description>;

/** The methods that the tests call or watch, by the class that has them. */
export const DESCRIPTIONS = { list: LIST, stack: STACK_OR_QUEUE, queue: STACK_OR_QUEUE, actor: ACTOR, world: WORLD };

export type Owner = keyof typeof DESCRIPTIONS;
export type StructureRole = keyof typeof LIST | keyof typeof STACK_OR_QUEUE;
export type Role = StructureRole | keyof typeof ACTOR | keyof typeof WORLD;

export const STRUCTURES = ['list', 'stack', 'queue'] as const;
export type StructureName = (typeof STRUCTURES)[number];

/** What a course file may give a name for: three classes, the player's frontier, and methods such as `list.addFront`. */
export const ROLES: readonly string[] = [
  ...STRUCTURES,
  'player.frontier',
  ...Object.entries(DESCRIPTIONS).flatMap(([owner, roles]) => Object.keys(roles).map((role) => `${owner}.${role}`)),
];
