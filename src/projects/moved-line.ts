/** Where a line of an older text is now, from 1. Undefined if it is within the stretch that has changed. */
export function movedLine(before: string, now: string, line: number): number | undefined {
  if (before === now) return line;
  const [old, fresh] = [before.split('\n'), now.split('\n')];
  const shift = fresh.length - old.length;
  if (old.slice(0, line).every((text, i) => text === fresh[i])) return line;
  return old.slice(line - 1).every((text, i) => text === fresh[line - 1 + shift + i]) ? line + shift : undefined;
}
