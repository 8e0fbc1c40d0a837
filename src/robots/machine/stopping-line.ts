import type { Program } from './program.ts';

/**
 * Where a breakpoint on this line takes effect: at the next line with something to run, or else the last one before it.
 * It stays inside its definition, so one that is empty has no such line.
 */
export function stoppingLine({ lines, spans }: Program, line: number): number | undefined {
  if (lines.has(line)) return line;
  const [first, last] = spans.find(([from, to]) => from <= line && line <= to) ?? [1, Infinity];
  let [before, after] = [0, Infinity];
  for (const each of lines) {
    if (each < first || each > last) continue;
    if (each < line) before = Math.max(before, each);
    else after = Math.min(after, each);
  }
  return [after, before].find((each) => lines.has(each));
}
