// What a list, a stack and a queue must do, told by doing the same to an array.
import { type Items, NUMBERS } from './items.ts';

export const STRUCTURES = ['list', 'stack', 'queue'] as const;
export type StructureName = (typeof STRUCTURES)[number];

export const ADDS = ['addFront', 'addRear', 'addAt', 'addSorted', 'push'] as const;
export const DELETES = ['deleteFront', 'deleteRear', 'deleteAt', 'removeValue', 'pop'] as const;
export const REWRITES = ['set', 'reverse', 'clear'] as const;
export const READERS = ['isEmpty', 'size', 'getFront', 'getRear', 'getAt', 'find', 'contains', 'peek'] as const;
export type Reader = (typeof READERS)[number];
/** `other` is for a method that may do anything, as long as it leaves a whole structure. */
export type Role = (typeof ADDS | typeof DELETES | typeof REWRITES)[number] | Reader | 'print' | 'other';

/** `readAll` stands for every read that the structure allows at that point. */
export type Action = Role | 'create' | 'copy' | 'assign' | 'assignSelf' | 'destroy' | 'readAll';

/** One thing that a test does to a structure. Projects store these. */
export interface Call {
  readonly action: Action;
  /** Whether it is done to the second of two structures. A copy or an assignment is from the one that it is not done to. */
  readonly onOther?: boolean;
  /** From 0, wherever the method counts from. */
  readonly index?: number;
  readonly item?: number;
  /** Whether it is made even if it asks for what is not there, which a method with conventions may refuse in any way. */
  readonly mayBeRefused?: boolean;
}

/** The choices of a method whose specification we do not know, as trying it has shown them. */
export interface Conventions {
  /** The position of the first item. */
  readonly firstIndex: number;
  /** It leaves it to its caller to see that there is an item, or that the position exists. */
  readonly isUnguarded?: boolean;
  /** It takes any position past the end for the last. */
  readonly clamps?: boolean;
  /** It adds only in front of an item that is there, and leaves the rear to another method. */
  readonly refusesEnd?: boolean;
}

/** A method, as far as the contract cares. */
export interface Signature {
  readonly name: string;
  /** An index is a `number`. */
  readonly takes: readonly string[];
  /** `void`, `bool`, `item`, `printed`, or anything else if its result is not looked at. */
  readonly returns: string;
  /** Without these, it is held to the rules of the Nemo assignment. */
  readonly conventions?: Conventions;
}

/** A class that is held to the contract. */
export interface Subject {
  readonly structure: StructureName;
  readonly className: string;
  readonly methods: Readonly<Partial<Record<Role, Signature>>>;
  /** The roles that are tested even if no method has them. If there are any, the others carry no points. */
  readonly required?: readonly Role[];
  /** Numbers, unless it is given. */
  readonly items?: Items;
  /** How many items may be added in all, if it has room for only so many. */
  readonly capacity?: number;
  /** Whether it keeps no item twice. */
  readonly isSet?: boolean;
  /** Whether a new one holds FIRST_ITEM. */
  readonly startsWithItem?: boolean;
  /** Whether it is kept in global variables, so that a run can have only one. */
  readonly isGlobal?: boolean;
  /**
   * Whether it must answer exactly as our own classes do: an error for an item that is not there, -1 from a find that
   * misses, and no error from popping when empty. The course's editions leave those three open.
   */
  readonly isStrict?: boolean;
}

/** The value that a call must return, or what else it must do. */
export type Expected = number | boolean | 'anything' | 'a negative number' | 'no position' | 'an error';

/** An item that no test adds. */
export const ABSENT = 99_999;
export const FIRST_ITEM = 5;

export const isAdd = (action: Action): boolean => (ADDS as readonly Action[]).includes(action);
export const isDelete = (action: Action): boolean => (DELETES as readonly Action[]).includes(action);
export const isReader = (action: Action): boolean => (READERS as readonly Action[]).includes(action);
export const takesIndex = (action: Action): boolean => action.endsWith('At') || action === 'set';

/** Where a call adds, reads or deletes, in items that are in order from the front, or from the next to leave. */
export function positionOf({ action, index = 0 }: Call, structure: StructureName, size: number): number | undefined {
  switch (action) {
    case 'addFront':
    case 'getFront':
    case 'deleteFront':
    case 'peek':
    case 'pop':
      return 0;
    case 'push':
      return structure === 'stack' ? 0 : size;
    case 'addRear':
      return size;
    case 'addAt':
      return Math.max(0, Math.min(index, size));
    case 'getRear':
    case 'deleteRear':
      return size - 1;
    case 'getAt':
    case 'deleteAt':
    case 'set':
      return index;
    default:
      return undefined;
  }
}

/** Whether a call asks for a position or an item that is not there. */
export function isOutOfRange(call: Call, items: readonly number[], conventions?: Conventions): boolean {
  const { action, index = 0, item = 0 } = call;
  if (action === 'find' || action === 'removeValue') return !items.includes(item);
  if (isAdd(action))
    return action === 'addAt' && (index < 0 || index > items.length - Number(conventions?.refusesEnd ?? 0));
  const position = positionOf(call, 'list', items.length);
  return position !== undefined && items[position] === undefined;
}

/** Does to the items what the call must do to its structure. Undefined if the contract does not allow the call. */
export function apply(call: Call, items: number[], subject: Subject): Expected | undefined {
  const { action, item = 0 } = call;
  const { returns, conventions } = subject.methods[action as Role] ?? {};
  if (conventions && isOutOfRange(call, items, conventions)) {
    const isLeftToCaller = conventions.isUnguarded && (action !== 'removeValue' || items.length === 0);
    if (!call.mayBeRefused || isLeftToCaller) return undefined;
    return action === 'find' ? 'no position' : 'anything';
  }
  if (subject.isSet && (isAdd(action) || action === 'set') && items.includes(item)) return undefined;
  if (action === 'addSorted') return addInOrder(item, items, subject.items ?? NUMBERS);

  const position = positionOf(call, subject.structure, items.length) ?? items.indexOf(item);
  const found = items[position];
  if (isAdd(action) || action === 'set') {
    items.splice(position, Number(action === 'set'), item);
    return 'anything';
  }
  if (isDelete(action)) {
    if (found !== undefined) items.splice(position, 1);
    if (returns !== 'item') return returns === 'bool' ? found !== undefined : 'anything';
  }
  if (action === 'clear') items.length = 0;
  if (action === 'reverse') items.reverse();
  if (['clear', 'reverse', 'print', 'other'].includes(action)) return 'anything';
  if (action === 'isEmpty') return items.length === 0;
  if (action === 'size') return items.length;
  if (action === 'contains') return found !== undefined;
  if (action === 'find')
    return found !== undefined || subject.isStrict ? position + (conventions?.firstIndex ?? 0) : 'a negative number';
  return found ?? (subject.isStrict ? 'an error' : undefined);
}

function addInOrder(item: number, items: number[], { argument }: Items): Expected | undefined {
  const isAfter = (one: number, other: number): boolean => argument(one) > argument(other);
  if (items.some((one, i) => i > 0 && isAfter(items[i - 1] as number, one))) return undefined;
  items.splice(items.findLastIndex((one) => isAfter(item, one)) + 1, 0, item);
  return 'anything';
}

/** What else the items may be after a call, under another specification than the one that `apply` follows. */
export function otherOutcomes(call: Call, items: readonly number[], { firstIndex, clamps }: Conventions): number[][] {
  const { action, index = 0, item = 0 } = call;
  if (action === 'removeValue' && items.indexOf(item) !== items.lastIndexOf(item))
    return [items.toSpliced(items.lastIndexOf(item), 1), items.filter((one) => one !== item)];
  if (!takesIndex(action) || action === 'getAt' || !isOutOfRange(call, items)) return [];
  const nearerEnd = index < 0 ? 0 : items.length - Number(action !== 'addAt');
  // As in Python, a negative position may count from the end.
  const fromEnd = firstIndex === 0 && index < 0 && index >= -items.length;
  const positions = [
    ...(action === 'addAt' || clamps ? [nearerEnd] : []),
    ...(fromEnd ? [items.length + index] : []),
    ...(fromEnd && action === 'addAt' ? [items.length + index + 1] : []),
  ];
  return positions.map((at) =>
    items.toSpliced(at, Number(action !== 'addAt'), ...(action === 'deleteAt' ? [] : [item])),
  );
}

/**
 * The reads that a `readAll` stands for. Of a long structure they take a sample, which includes the last item.
 * They begin at the call's index, since a read at the front may reset a remembered position that is out of date.
 */
export function readsOf(items: readonly number[], readers: readonly Reader[], readAll: Call): Call[] {
  const { onOther, index: start = 0 } = readAll;
  const stride = Math.ceil(items.length / 8);
  const sample = items
    .map((_, offset) => (start + offset) % items.length)
    .filter((index) => (items.length - 1 - index) % stride === 0);
  const reads: Call[] = [];
  const add = (action: Reader, index?: number, item?: number): number => reads.push({ action, onOther, index, item });
  for (const action of readers) {
    if (action === 'getAt') for (const index of [...sample, items.length, -1]) add(action, index);
    // A search that goes one too far may read the size as if it were an item.
    else if (action === 'find')
      for (const item of [...sample.map((at) => items[at]), ABSENT, items.length]) add(action, undefined, item);
    else if (action === 'contains')
      for (const item of [...sample.map((at) => items[at]), ABSENT]) add(action, undefined, item);
    else add(action);
  }
  return reads;
}
