import { formatNumber, quote, shorten } from '../../text/plain.ts';
import type { Exhibit } from '../report.ts';

/** The first place where a program's output is not what is expected. */
export interface Difference {
  /** Of the first wrong character in the output. Undefined if the output only ends too soon. */
  readonly offset: number | undefined;
  readonly message: string;
  readonly exhibits: readonly Exhibit[];
}

const LINES_BEFORE = 3;
const LONGEST_LINE = 100;

/** Without the blanks at their ends, and the blank lines at the end of all. */
function linesOf(text: string): { text: string; start: number; end: number }[] {
  return Array.from(text.trimEnd().matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n|$)/g), ({ 1: line = '', index }) => ({
    text: line.trimEnd(),
    start: index,
    end: index + line.length,
  }));
}

/** With `isCut`, the program was stopped, so its last line need only begin rightly. */
export function compareOutput(output: string, expected: string, isCut = false): Difference | undefined {
  const [actual, wanted] = [linesOf(output), linesOf(expected).map(({ text }) => text)];
  const wrong = actual.findIndex(({ text }, i) =>
    isCut && i === actual.length - 1 ? !wanted[i]?.startsWith(text) : text !== wanted[i],
  );
  if (wrong < 0 && (isCut || actual.length === wanted.length)) return undefined;

  const row = wrong < 0 ? actual.length : wrong;
  const [got, want] = [actual[row], wanted[row]];
  let column = 0;
  while (got && column < got.text.length && got.text[column] === want?.[column]) column++;
  // A long line is shown from a little before its first wrong character.
  const from = column < LONGEST_LINE ? 0 : column - LONGEST_LINE / 2;
  const show = (line: string): string =>
    line === '' ? 'blank' : quote((from > 0 ? '…' : '') + line.slice(from), LONGEST_LINE);
  const number = formatNumber(row + 1);
  const message = !got
    ? `the output ends before line ${number}, which should be ${show(want ?? '')}.`
    : `line ${number} of the output is ${show(got.text)}, but ${want === undefined ? 'the output should have ended' : `should be ${show(want)}`}.`;
  const before = wanted.slice(Math.max(0, row - LINES_BEFORE), row).map((line) => shorten(line, LONGEST_LINE));
  const exhibits = before.length > 0 ? [{ title: 'The lines before it are correct', lines: before }] : [];
  if (!got) return { offset: undefined, message, exhibits };
  // Blanks at the end of a line are no mistake, so what is wrong is the line end or the text that follows them.
  const blanks = column < (want?.length ?? 0) ? 0 : got.text.slice(column).search(/\S/);
  return { offset: column < got.text.length ? got.start + column + blanks : got.end, message, exhibits };
}
