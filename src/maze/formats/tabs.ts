import { InputError } from '../../text/problem.ts';
import type { Line } from './lines.ts';

/** Terminals and most editors, the likeliest first. */
const TAB_WIDTHS = [8, 4, 2];

/**
 * Reads a drawing with its tabs turned into spaces, at the first tab width at which it has no fault.
 * @throws InputError with the faults at the first width, in the columns of the file.
 */
export function readWithTabs<T>(lines: readonly Line[], read: (lines: readonly Line[]) => T): T {
  if (!lines.some(({ text }) => text.includes('\t'))) return read(lines);
  let failure: InputError | undefined;
  for (const width of TAB_WIDTHS) {
    try {
      return read(lines.map((line) => ({ ...line, text: expand(line.text, width) })));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failure ??= error;
    }
  }
  const inFile = (line: number | undefined, column: number): number => {
    const text = lines.find(({ number }) => number === line)?.text ?? '';
    const width = TAB_WIDTHS[0] as number;
    let [at, shown] = [0, 0];
    for (; at < text.length; at++) {
      shown += text[at] === '\t' ? width - (shown % width) : 1;
      if (shown >= column) break;
    }
    return at + 1;
  };
  const { problems } = failure as InputError;
  throw new InputError(
    problems.map((each) => (each.column ? { ...each, column: inFile(each.line, each.column) } : each)),
  );
}

function expand(text: string, width: number): string {
  return text.split('\t').reduce((line, piece) => line + ' '.repeat(width - (line.length % width)) + piece);
}
