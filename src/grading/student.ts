import type { LazyFile } from '../files/lazy-file.ts';

export interface Student {
  readonly name: string;
  readonly isLate: boolean;
  /** What they handed in, with paths from their own folder. */
  readonly files: readonly LazyFile[];
  /** Who they are in Canvas, and the files that count there. With anonymous grading, the id is not a user's. */
  readonly canvas?: {
    readonly id: string;
    readonly isAnonymous: boolean;
    readonly uploads: readonly { readonly id: number; readonly name: string }[];
  };
  /** Their name and number in Moodle, as in `Kim Lee_104`. */
  readonly moodle?: string;
}

/** The same in a later download, where a classmate of the same name may change their `name`. */
export const identityOf = ({ name, canvas, moodle }: Student): string => canvas?.id ?? moodle ?? name;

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
