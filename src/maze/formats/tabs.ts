import { InputError, orInputError, type Problem } from '../../text/problem.ts';
import type { Line } from './lines.ts';

/** Terminals and most editors, the likeliest first. */
const TAB_WIDTHS = [8, 4, 2];

/** Reads a drawing with its tabs turned into spaces, at the first tab width at which it has no fault. */
export function readWithTabs<T>(lines: readonly Line[], read: (lines: readonly Line[]) => T): T {
  if (!lines.some(({ text }) => text.includes('\t'))) return read(lines);
  let problems: readonly Problem[] | undefined;
  for (const width of TAB_WIDTHS) {
    const result = orInputError(() => read(lines.map((line) => ({ ...line, text: expand(line.text, width) }))));
    if (!(result instanceof InputError)) return result;
    // The spaces have moved the columns, so only the lines are told.
    problems ??= result.problems.map(({ message, line }) => ({ message, line }));
  }
  throw new InputError(problems ?? []);
}

function expand(text: string, width: number): string {
  return text.split('\t').reduce((line, piece) => line + ' '.repeat(width - (line.length % width)) + piece);
}
