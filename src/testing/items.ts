import { type Call, isDelete } from '../exercises/structure/contract.ts';

/** The contract's items are numbers. This gives the value that stands for each, and no two are equal. */
export type ValueOf = (item: number) => unknown;

/** Items that only their identity tells apart, each with the name and the code that a message gives it. */
export const OBJECTS = new Map<unknown, readonly [name: string, code: string]>([
  [{ x: 1, y: 2 }, ['point', '{ x: 1, y: 2 }']],
  [{ x: 1, y: 2 }, ['equalPoint', '{ x: 1, y: 2 }']],
  [
    [1, 2],
    ['pair', '[1, 2]'],
  ],
  [
    [1, 2],
    ['equalPair', '[1, 2]'],
  ],
  [[], ['emptyArray', '[]']],
]);

/** Items that a test of truth, a loose `==`, a sentinel value or a copy would get wrong. */
const AWKWARD = [undefined, null, '', 0, false, '0', 1, '1', true, -1, 'a', 'A', ...OBJECTS.keys()];

/** Each awkward item comes first in one palette. */
export const PALETTES = AWKWARD.map((_, first) => [...AWKWARD.slice(first), ...AWKWARD.slice(0, first)]);

const itemsIn = (calls: readonly Call[]): number[] => [
  ...new Set(calls.flatMap(({ action, item }) => (isDelete(action) ? [] : (item ?? [])))),
];

/** The calls' items take the palette's values in order of appearance. Any others are text. */
export function valuesFrom(palette: readonly unknown[], calls: readonly Call[]): ValueOf {
  const values = new Map(itemsIn(calls).map((item, n) => [item, n < palette.length ? palette[n] : `item${item}`]));
  return (item) => (values.has(item) ? values.get(item) : 'absent');
}

/** Letters, or numbers if there are many items. */
export function plainValues(calls: readonly Call[]): ValueOf {
  const numbers = itemsIn(calls).map((_, n) => n + 1);
  return valuesFrom(numbers.length > 26 ? numbers : [...'abcdefghijklmnopqrstuvwxyz'], calls);
}
