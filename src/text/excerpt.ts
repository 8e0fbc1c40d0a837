import { plain } from './plain.ts';
import { InputError, type Problem } from './problem.ts';

/** A problem's line, cut around the place. `marked` is empty where something is missing at the line's end. */
interface Excerpt {
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

export interface ShownProblem extends Problem {
  readonly excerpt?: Excerpt;
}

/** Characters kept on each side of the place. */
const CONTEXT = 30;

/** Adds to each problem the text that it is about. */
export function withExcerpts(problems: readonly Problem[], text: string): ShownProblem[] {
  const lines = text.split(
    /\r\n|\n|\r/,
    problems.reduce((last, { line = 0 }) => Math.max(last, line), 0),
  );
  return problems.map((problem) => {
    const line = lines[(problem.line ?? 0) - 1];
    return line === undefined ? problem : { ...problem, excerpt: cut(line, problem.column) };
  });
}

/** Reads the text, and adds excerpts to the problems of any InputError. */
export function quotingErrors<T>(text: string, read: (text: string) => T): T {
  try {
    return read(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(withExcerpts(error.problems, text)) : error;
  }
}

function cut(line: string, column: number | undefined): Excerpt {
  const from = column === undefined ? 0 : column - 1;
  const width = (line.codePointAt(from) ?? 0) > 0xffff ? 2 : 1;
  const to = column === undefined ? 2 * CONTEXT : from + width;
  return {
    before: (from > CONTEXT ? '…' : '') + plain(line.slice(Math.max(0, from - CONTEXT), from)),
    marked: plain(line.slice(from, to)),
    after: plain(line.slice(to, to + CONTEXT)) + (line.length > to + CONTEXT ? '…' : ''),
  };
}
