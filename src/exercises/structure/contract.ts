// What a list, a stack and a queue must do, told by doing the same to an array.
import { dialectOf, type Program } from '../../languages/program.ts';

export const STRUCTURES = ['list', 'stack', 'queue'] as const;
export type StructureName = (typeof STRUCTURES)[number];

export const ADDS = ['addFront', 'addRear', 'addAt', 'push'] as const;
export const DELETES = ['deleteFront', 'deleteRear', 'deleteAt', 'pop'] as const;
export const READERS = ['isEmpty', 'size', 'getFront', 'getRear', 'getAt', 'find', 'peek'] as const;
export type Reader = (typeof READERS)[number];
export type Role = (typeof ADDS)[number] | (typeof DELETES)[number] | Reader | 'print';

/** `readAll` stands for every read that the structure allows at that point. */
export type Action = Role | 'create' | 'copy' | 'assign' | 'assignSelf' | 'destroy' | 'readAll';

/** One thing that a test does to a structure. Projects store these. */
export interface Call {
  readonly action: Action;
  /** Whether it is done to the second of two structures. A copy or an assignment is from the one that it is not done to. */
  readonly onOther?: boolean;
  readonly index?: number;
  readonly item?: number;
}

/** A method, as far as the contract cares. */
export interface Signature {
  readonly name: string;
  /** An index is a `number`. */
  readonly takes: readonly string[];
  /** `void`, `bool`, `item`, or anything else if its result is not looked at. */
  readonly returns: string;
}

/** A class that is held to the contract. */
export interface Subject {
  readonly structure: StructureName;
  readonly className: string;
  readonly methods: Readonly<Partial<Record<Role, Signature>>>;
  /**
   * Whether it must answer exactly as our own classes do: an error for an item that is not there, -1 from a find that
   * misses, and no error from popping when empty. The course's editions leave those three open.
   */
  readonly isStrict?: boolean;
}

/** The value that a call must return, or what else it must do. */
export type Expected = number | boolean | 'anything' | 'a negative number' | 'an error';

/** An item that no test adds. */
export const ABSENT = 99_999;

export const isAdd = (action: Action): boolean => (ADDS as readonly Action[]).includes(action);
export const isDelete = (action: Action): boolean => (DELETES as readonly Action[]).includes(action);
export const isReader = (action: Action): boolean => (READERS as readonly Action[]).includes(action);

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
      return index;
    default:
      return undefined;
  }
}

/** Does to the items what the call must do to its structure. Undefined if the contract does not allow the call. */
export function apply(call: Call, items: number[], { structure, methods, isStrict }: Subject): Expected | undefined {
  const { action, item = 0 } = call;
  const position = positionOf(call, structure, items.length) ?? -1;
  const found = items[position];
  if (isAdd(action)) {
    items.splice(position, 0, item);
    return 'anything';
  }
  if (isDelete(action)) {
    if (found !== undefined) items.splice(position, 1);
    const returns = methods[action as Role]?.returns;
    if (returns !== 'item') return returns === 'bool' ? found !== undefined : 'anything';
  }
  if (action === 'print') return 'anything';
  if (action === 'isEmpty') return items.length === 0;
  if (action === 'size') return items.length;
  if (action === 'find') return items.includes(item) || isStrict ? items.indexOf(item) : 'a negative number';
  return found ?? (isStrict ? 'an error' : undefined);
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
    else add(action);
  }
  return reads;
}

/** The call as a student would write it, without the semicolon. */
export function formatCall(
  call: Call,
  { structure, className, methods, program }: Subject & { program: Program },
): string {
  const dialect = dialectOf(program);
  const [self, source] = call.onOther ? ['other', structure] : [structure, 'other'];
  switch (call.action) {
    case 'create':
      return dialect.create(className, self);
    case 'copy':
      return `${className}<int> ${self}(${source})`;
    case 'assign':
      return `${self} = ${source}`;
    case 'assignSelf':
      return `${self} = ${self}`;
    case 'destroy':
      return dialect.release?.(self) ?? `${self}.~${className}()`;
    default: {
      const { name = call.action, takes = [] } = methods[call.action as Role] ?? {};
      return `${self}.${name}(${takes.map((kind) => (kind === 'item' ? call.item : call.index)).join(', ')})`;
    }
  }
}
