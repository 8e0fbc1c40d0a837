/** Items that only their identity tells apart, under the names that a report gives them. */
export const OBJECT_NAMES: ReadonlyMap<unknown, string> = new Map<unknown, string>([
  [{ x: 1, y: 2 }, 'point'],
  [{ x: 1, y: 2 }, 'equalPoint'],
  [[1, 2], 'pair'],
  [[1, 2], 'equalPair'],
  [[], 'emptyArray'],
]);

export const OBJECTS: readonly unknown[] = [...OBJECT_NAMES.keys()];

/** The lines of code that make those of these items that are objects. */
export function declarationsFor(items: readonly unknown[]): string[] {
  return OBJECTS.filter((object) => items.includes(object)).map((object) => {
    const literal = JSON.stringify(object).replace(/"/g, '').replace(/[{:,]/g, '$& ').replace('}', ' }');
    return `const ${OBJECT_NAMES.get(object)} = ${literal}`;
  });
}
