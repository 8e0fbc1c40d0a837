// What the words of a method's name say about it.
import type { Role } from '../contract.ts';

const WORDS = {
  add: 'add push insert ins put place append prepend unshift enqueue enque enq offer attach cons',
  delete: 'delete del remove rm pop erase drop take shift discard dequeue deque deq poll extract',
  read: 'get peek read retrieve fetch access view see return',
  front: 'front head first begin beg beginning begining start top prepend unshift shift',
  rear: 'rear back tail last end append',
  at: 'at index idx position pos location loc nth kth ith specific given any operator',
  value: 'value val key item data element elem entry',
  find: 'find search locate lookup seek index idx position pos location',
  contains: 'contains contain has have includes include exists exist present member found in',
  count: 'size count length len num number nodes items elements',
  set: 'set replace update change modify edit',
  print: 'print display show dump output traverse traversal view log write out string str array values forward',
  clear: 'clear clean empty reset purge make all',
  free: 'free destroy dispose release destruct deallocate cleanup',
  make: 'create new init initialize initialise make alloc construct setup',
  reverse: 'reverse invert flip',
  empty: 'empty',
  sorted: 'sorted sort order ordered in',
  queue: 'enqueue enque enq dequeue deque deq next',
  /** These say nothing. */
  filler:
    'a an the to at in on of from by with into is my one new current node nodes item items element elements elem data ' +
    'value values val entry list linked link stack queue singly doubly single double circular ll sll dll int iterative recursive',
  /** A method with one of these does something that no role does. */
  special:
    'after before min max minimum maximum middle mid even odd duplicate duplicates alternate if unique random range ' +
    'reversed backward backwards full capacity sum second copy clone',
} as const;

type Meaning = keyof typeof WORDS;

const VOCABULARY = [...new Set(Object.values(WORDS).flatMap((words) => words.split(' ')))].sort(
  (a, b) => b.length - a.length,
);

/** For each role, the meanings that a name must have a word for, one from each group, and those that it may have too. */
const ROLE_WORDS: Readonly<Record<Exclude<Role, 'other'>, { needs: Meaning[][]; allows?: Meaning[] }>> = {
  addRear: { needs: [['add']], allows: ['rear'] },
  addFront: { needs: [['add']], allows: ['front'] },
  addSorted: { needs: [['add']], allows: ['sorted'] },
  addAt: { needs: [['add']], allows: ['at'] },
  push: { needs: [['add']], allows: ['front', 'rear'] },
  deleteFront: { needs: [['delete']], allows: ['front'] },
  deleteRear: { needs: [['delete']], allows: ['rear'] },
  deleteAt: { needs: [['delete']], allows: ['at'] },
  removeValue: { needs: [['delete']], allows: ['value'] },
  pop: { needs: [['delete']], allows: ['front'] },
  getFront: { needs: [['front', 'read']], allows: [] },
  getRear: { needs: [['rear']], allows: ['read'] },
  getAt: { needs: [['read', 'at']] },
  peek: { needs: [['read', 'front']], allows: ['queue'] },
  find: { needs: [['find', 'contains']], allows: ['read'] },
  contains: { needs: [['contains', 'find']] },
  set: { needs: [['set']], allows: ['at'] },
  size: { needs: [['count']], allows: ['read'] },
  isEmpty: { needs: [['empty']] },
  print: { needs: [['print']], allows: ['clear'] },
  clear: { needs: [['clear', 'free', 'delete']] },
  reverse: { needs: [['reverse']] },
};

/** `addToFront`, `add_to_front` and `addtofront` all have the words `add`, `to` and `front`. */
export function wordsOf(name: string): string[] {
  const words = name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase()) ?? [];
  return words.flatMap((word) => split(word) ?? word);
}

function split(word: string): string[] | undefined {
  if (word === '') return [];
  for (const first of VOCABULARY) {
    const rest = word.startsWith(first) ? split(word.slice(first.length)) : undefined;
    if (rest) return [first, ...rest];
  }
  return undefined;
}

const means = (word: string, meaning: Meaning): boolean => ` ${WORDS[meaning]} `.includes(` ${word} `);

export const says = (words: readonly string[], meaning: Meaning): boolean => words.some((word) => means(word, meaning));

/** Whether each word has one of these meanings, or none at all. */
export const saysOnly = (words: readonly string[], meanings: readonly Meaning[]): boolean =>
  words.every((word) => [...meanings, 'filler' as const].some((meaning) => means(word, meaning)));

/**
 * How well a name fits a role. It is `plain` if it says nothing else, and `possible` if it has words that we do not
 * know. With `open`, it leaves out which end is meant, or that there is one.
 */
export function fitOf(
  words: readonly string[],
  role: Exclude<Role, 'other'>,
): 'plain' | 'open' | 'possible' | undefined {
  const { needs, allows = [] } = ROLE_WORDS[role];
  const own = [...needs.flat(), ...allows];
  if (says(words, 'special') || !needs.every((group) => group.some((meaning) => says(words, meaning))))
    return undefined;
  // As `delete` is to a role that reads, or `front` to one at the rear.
  const isContrary = (word: string): boolean =>
    !own.some((meaning) => means(word, meaning)) &&
    (['add', 'delete', 'set', 'reverse', 'print'] as const).some((meaning) => means(word, meaning));
  if (words.some(isContrary) || (role === 'clear' && words.includes('is'))) return undefined;
  const [isFront, isRear] = [says(words, 'front'), says(words, 'rear')];
  if ((role.endsWith('Front') && isRear && !isFront) || (role.endsWith('Rear') && isFront)) return undefined;
  if (!saysOnly(words, own)) return 'possible';
  const isSaid = {
    addSorted: says(words, 'sorted'),
    clear: words.some((word) => word === 'clear' || word === 'all'),
  }[role as string];
  return (isSaid ?? (role.endsWith('Front') ? isFront : role.endsWith('Rear') ? isRear : true)) ? 'plain' : 'open';
}

/** What a parameter's name says that it is. */
export function kindNamed(name = ''): 'number' | 'item' | 'other' | undefined {
  const words = wordsOf(name);
  if (name.includes(',') || /^(new_?)?node$|callback|^(cb|fn|f|func)$|predicate|compar|list|arr|other/i.test(name))
    return 'other';
  if (words.some((word) => /^(i|index|idx|ind|pos|position|location|loc|place|nth)$/.test(word))) return 'number';
  return says(words, 'value') || /^(target|el|elm|v|e|d|info)$/.test(name) ? 'item' : undefined;
}
