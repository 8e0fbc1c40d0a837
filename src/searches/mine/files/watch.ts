// Makes a student's structures write down their changes.
import { Heap, Queue, Stack } from './collections.ts';
import { ADD, HIDE, MAKE, REMOVE } from './words.ts';
import { buffer, write, writtenCell } from './writer.ts';

type Structure = Record<string, (...args: unknown[]) => unknown>;

/** In the order of TYPES, each with its methods that add and remove. */
const CLASSES = [
  [Stack, 'push', 'pop'],
  [Queue, 'enqueue', 'dequeue'],
  [Heap, 'push', 'pop'],
  [Array],
  [Set, 'add', 'delete'],
  [Map, 'set', 'delete'],
] as const;

/** By the numbers of their variables. */
export const watched: unknown[] = [];

/** The student's code calls this with each value that such a variable is given. One that gets a second is not shown. */
function watch(id: number, isNew: boolean, value: unknown): unknown {
  if (id in watched) {
    if (watched[id]) write(HIDE, id, 0, 0);
    watched[id] = undefined;
    return value;
  }
  const type = CLASSES.findIndex(([Class]) => value?.constructor === Class);
  const [, add = '', remove = ''] = CLASSES[type] ?? [];
  // An array is replaced by a proxy, which would not be `===` to any other reference to it.
  if (type < 0 || (Array.isArray(value) && !isNew)) return value;
  write(MAKE, id, type, 0);
  if (Array.isArray(value)) watched[id] = watchArray(id, value);
  else if (value instanceof Set || value instanceof Map) watched[id] = watchKeys(id, value, add);
  else watched[id] = watchOurs(id, value as Structure, add, remove);
  return watched[id];
}

function override(object: object, name: string, value: (...args: never[]) => unknown): void {
  Object.defineProperty(object, name, { value, writable: true });
}

function watchOurs(id: number, structure: Structure, addName: string, removeName: string): unknown {
  const { [addName]: add, [removeName]: remove, isEmpty, peek } = structure;
  override(structure, addName, (item: unknown) => {
    write(ADD, id, 0, writtenCell(item));
    return add?.call(structure, item);
  });
  override(structure, removeName, () => {
    if (!isEmpty?.call(structure)) write(REMOVE, id, 0, writtenCell(peek?.call(structure)));
    return remove?.call(structure);
  });
  return structure;
}

function watchKeys(id: number, keys: Set<unknown> | Map<unknown, unknown>, addName: string): unknown {
  const { [addName]: add, delete: remove } = keys as unknown as Structure;
  for (const key of keys.keys()) write(ADD, id, 0, writtenCell(key));
  override(keys, addName, (key: unknown, value: unknown) => {
    if (!keys.has(key)) write(ADD, id, 0, writtenCell(key));
    return add?.call(keys, key, value);
  });
  override(keys, 'delete', (key: unknown) => {
    if (keys.has(key)) write(REMOVE, id, 0, writtenCell(key));
    return remove?.call(keys, key);
  });
  override(keys, 'clear', () => {
    for (const key of keys.keys()) keys.delete(key);
  });
  return keys;
}

/** The proxy sees any assignment. The methods that shift items are replaced, or each would be one for every item. */
function watchArray(id: number, items: unknown[]): unknown {
  const splice = (start: number, count = Number.POSITIVE_INFINITY, ...added: unknown[]): unknown[] => {
    const at = start < 0 ? Math.max(0, items.length + start) : Math.min(start, items.length);
    const removed = Array.prototype.splice.call(items, at, count, ...added);
    for (let i = removed.length - 1; i >= 0; i--) write(REMOVE, id, at + i, writtenCell(removed[i]));
    for (let i = 0; i < added.length; i++) write(ADD, id, at + i, writtenCell(added[i]));
    return removed;
  };
  for (const [i, item] of items.entries()) write(ADD, id, i, writtenCell(item));
  override(items, 'splice', splice);
  override(items, 'push', (...added) => splice(items.length, 0, ...added) && items.length);
  override(items, 'unshift', (...added) => splice(0, 0, ...added) && items.length);
  override(items, 'pop', () => splice(-1, 1)[0]);
  override(items, 'shift', () => splice(0, 1)[0]);
  return new Proxy(items, {
    set(_, key, value): boolean {
      const at = typeof key === 'string' ? Number(key) : Number.NaN;
      if (key === 'length' && value <= items.length) splice(value);
      else if (at >= 0 && at <= items.length && Number.isInteger(at)) splice(at, 1, value);
      else write(HIDE, id, 0, 0);
      return Reflect.set(items, key, value);
    },
  });
}

Object.assign(globalThis, { $watch: watch, $lines: buffer });
