import type { LazyFile } from '../files/lazy-file.ts';

export interface Student {
  readonly name: string;
  readonly isLate: boolean;
  /** What they handed in, with paths from their own folder. */
  readonly files: readonly LazyFile[];
}

/** The items that have each key, in the order in which the keys first appear. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
