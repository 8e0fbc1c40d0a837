// The pseudocode of a list's methods. It is in words, since students are to write the code themselves.
import type { Links, Pointer, RecordedList } from './recorded-list.ts';

type Test = (list: RecordedList) => boolean;

/** A line changes one pointer at most. */
export interface Line {
  readonly text: string;
  /** The rest of the line is skipped unless this holds. */
  readonly when?: Test;
  readonly run?: (list: RecordedList) => void;
  /** The pointer whose node it reads. */
  readonly reads?: Pointer;
  /** What follows, if not the next line: this one again, the end of the call, or the lines of a method. */
  readonly next?: 'repeat' | 'stop' | Procedure;
  /** Set if it is only for nodes with this many links. */
  readonly links?: Links;
}

export type Procedure =
  | `${'addTo' | 'get' | 'delete'}${'Front' | 'Rear'}`
  | `${'add' | 'get' | 'find' | 'delete'}Item`
  | 'clear'
  | 'isEmpty'
  | 'getSize'
  | 'printItems';

const point = (text: string, pointer: Pointer, target: Pointer | null, when?: Test): Line => ({
  text,
  when,
  run: (list) => list.point(pointer, target === null ? undefined : list.at(target)),
});
const withLinks = (links: Links, ...lines: Line[]): Line[] => lines.map((line) => ({ ...line, links }));
const walk = (text: string, hasArrived: Test): Line[] => [
  point('point current at the first node', 'current', 'head'),
  { ...point(text, 'current', 'current.next', (list) => !hasArrived(list)), next: 'repeat' },
];

const hasNodes: Test = (list) => list.at('head') !== undefined;
const isEmpty: Test = (list) => !hasNodes(list);
const lacksIndex: Test = ({ index, size }) => index < 0 || index >= size;
const isPastEnd: Test = (list) => list.at('current') === undefined;

const MAKE: Line = { text: 'make a new node that holds the item', run: (list) => list.makeNode() };
const GROW: Line = { text: 'add 1 to size', run: (list) => list.size++ };
const DELETE: Line[] = [
  { text: 'delete the old node', run: (list) => list.deleteOldNode() },
  { text: 'subtract 1 from size', run: (list) => list.size-- },
];
const REFUSE_EMPTY: Line = { text: 'if the list is empty, stop with an error', when: isEmpty, next: 'stop' };
const WALK_BEFORE_INDEX = walk(
  'move current along to the node before the index',
  ({ visited, index }) => visited.length === index,
);
const DELETE_FRONT: Line[] = [
  { text: 'if the list is empty, stop', when: isEmpty, next: 'stop' },
  point('remember the first node as the old node', 'old node', 'head'),
  point('point head at what follows the old node', 'head', 'old node.next'),
  ...withLinks(2, point('if a node is left, point the first back at nothing', 'head.previous', null, hasNodes)),
  point('if no node is left, point tail at nothing', 'tail', null, isEmpty),
  ...DELETE,
];

const PROCEDURES: Readonly<Record<Procedure, readonly Line[]>> = {
  addToFront: [
    MAKE,
    point('if there is a first node, point the new node at it', 'new node.next', 'head', hasNodes),
    ...withLinks(2, point('if there is, point it back at the new node', 'head.previous', 'new node', hasNodes)),
    point('if there is none, point tail at the new node', 'tail', 'new node', isEmpty),
    point('point head at the new node', 'head', 'new node'),
    GROW,
  ],
  addToRear: [
    MAKE,
    point('if there is a last node, point it at the new node', 'tail.next', 'new node', hasNodes),
    ...withLinks(2, point('if there is, point the new node back at it', 'new node.previous', 'tail', hasNodes)),
    point('if there is none, point head at the new node', 'head', 'new node', isEmpty),
    point('point tail at the new node', 'tail', 'new node'),
    GROW,
  ],
  addItem: [
    {
      text: 'if the index is 0 or less, add at the front instead',
      when: ({ index }) => index <= 0,
      next: 'addToFront',
    },
    { text: 'if it is size or more, add at the rear instead', when: lacksIndex, next: 'addToRear' },
    ...WALK_BEFORE_INDEX,
    MAKE,
    point('point the new node at the node after current', 'new node.next', 'current.next'),
    ...withLinks(
      2,
      point('point that node back at the new node', 'current.next.previous', 'new node'),
      point('point the new node back at current’s node', 'new node.previous', 'current'),
    ),
    point('point current’s node at the new node', 'current.next', 'new node'),
    GROW,
  ],
  getFront: [REFUSE_EMPTY, { text: 'return the item of the first node', reads: 'head' }],
  getRear: [REFUSE_EMPTY, { text: 'return the item of the last node', reads: 'tail' }],
  getItem: [
    { text: 'if no node has that index, stop with an error', when: lacksIndex, next: 'stop' },
    ...walk('move current along to the node at the index', ({ visited, index }) => visited.length > index),
    { text: 'return the item of current’s node', reads: 'current' },
  ],
  findItem: [
    ...walk(
      'move current along to the item, or off the end',
      (list) => isPastEnd(list) || list.itemAt('current') === list.item,
    ),
    { text: 'if current points at nothing, return -1', when: isPastEnd, next: 'stop' },
    { text: 'return how many times current was moved', reads: 'current' },
  ],
  deleteFront: DELETE_FRONT,
  deleteRear: [
    { text: 'if size is 0 or 1, delete at the front instead', when: ({ size }) => size < 2, next: 'deleteFront' },
    point('remember the last node as the old node', 'old node', 'tail'),
    ...withLinks(
      1,
      ...walk('move current along to the node before the last', (list) => list.at('current.next') === list.at('tail')),
      point('point tail at current’s node', 'tail', 'current'),
    ),
    ...withLinks(2, point('point tail at the node before the old node', 'tail', 'old node.previous')),
    point('point tail’s node at nothing', 'tail.next', null),
    ...DELETE,
  ],
  deleteItem: [
    { text: 'if no node has that index, stop', when: lacksIndex, next: 'stop' },
    { text: 'if the index is 0, delete at the front instead', when: ({ index }) => index === 0, next: 'deleteFront' },
    ...WALK_BEFORE_INDEX,
    point('remember the node after current as the old node', 'old node', 'current.next'),
    point('point current’s node at what follows the old node', 'current.next', 'old node.next'),
    ...withLinks(
      2,
      point('if a node follows, point it back at current’s node', 'current.next.previous', 'current', (list) =>
        Boolean(list.at('current.next')),
      ),
    ),
    point('if no node follows, point tail at current’s node', 'tail', 'current', (list) => !list.at('current.next')),
    ...DELETE,
  ],
  clear: [...DELETE_FRONT, { text: 'go back to the first line', next: 'clear' }],
  isEmpty: [{ text: 'return whether size is 0' }],
  getSize: [{ text: 'return size' }],
  printItems: walk('write each item as current moves along, to the end', isPastEnd),
};

const linesWith = (links: Links): ReadonlyMap<string, readonly Line[]> =>
  new Map(Object.entries(PROCEDURES).map(([name, lines]) => [name, lines.filter((line) => line.links !== 3 - links)]));
const LINES = { 1: linesWith(1), 2: linesWith(2) };

export const linesOf = (procedure: Procedure, links: Links): readonly Line[] => LINES[links].get(procedure) ?? [];

export function costOf(procedure: Procedure, links: Links): 'O(1)' | 'O(n)' {
  return linesOf(procedure, links).some(({ next }) => next === 'repeat' || next === procedure) ? 'O(n)' : 'O(1)';
}

/** One line that was run. */
export interface Step {
  readonly procedure: Procedure;
  readonly line: Line;
  /** False if its condition did not hold. */
  readonly isTaken: boolean;
}

/** Runs a method's lines, and yields after each. */
export function* runProcedure(procedure: Procedure, list: RecordedList, links: Links): Generator<Step> {
  for (let at = 0; ; ) {
    const line = linesOf(procedure, links)[at];
    if (line === undefined) return;
    const isTaken = line.when?.(list) ?? true;
    if (isTaken) line.run?.(list);
    if (isTaken || line.next !== 'repeat') yield { procedure, line, isTaken };
    if (!isTaken || line.next === undefined) at++;
    else if (line.next === 'stop') return;
    else if (line.next !== 'repeat') [procedure, at] = [line.next, 0];
  }
}
