/** Whether two values would be the same JSON. Parts that they share, such as a large maze, cost nothing. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const [first, second] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...first, ...second }).every((key) => isSameJson(first[key], second[key]));
}
