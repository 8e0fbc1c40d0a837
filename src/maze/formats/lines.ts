import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { MAX_SIDE } from '../limits.ts';
import { notAMaze } from './refusal.ts';

export interface Line {
  readonly text: string;
  /** In the original file, from 1. */
  readonly number: number;
  /** How many characters stand before the text in that line. */
  readonly offset?: number;
}

/** A spreadsheet saves an empty row as separators alone. */
const CONTENT = /[^\s,;"]/;
const LINE_END = /\r\n?|\n/;

/** Generous enough for the largest maze with blank lines between its rows, or with long numbers for cells. */
const MAX_LINES = 5 * MAX_SIDE;
const MAX_LINE_LENGTH = 32 * MAX_SIDE;

const SAMPLE_LINES = 25;
const SAMPLE_LENGTH = 200;

export function isBlank({ text }: Line): boolean {
  return !CONTENT.test(text);
}

export function readLines(text: string): Line[] {
  if (!CONTENT.test(text)) throw new InputError('The file is empty.');
  if (looksBinary(text)) throw notAMaze('it is a binary file, and only text and PNG pictures can be read');
  const texts = text.split(LINE_END, MAX_LINES + 1);
  if (texts.length > MAX_LINES) throw pastTheSideLimit('The file has too many lines');
  return texts.map((line, i) => boundedLine(line, i + 1));
}

/** The beginnings of some lines from all over the file: enough to tell its style, however large it is. */
export function sampleOf(lines: readonly Line[]): string[] {
  const filled = lines.filter((line) => !isBlank(line));
  // An odd step, so that rows of walls and rows of corridors are both met.
  const step = Math.floor(filled.length / SAMPLE_LINES) | 1;
  return filled.filter((_, i) => i % step === 0).map(beginningOf);
}

export function beginningOf({ text }: Line): string {
  const indent = Math.max(0, text.search(/\S/));
  return text.slice(indent > SAMPLE_LENGTH ? indent : 0, indent + SAMPLE_LENGTH);
}

function looksBinary(text: string): boolean {
  const head = text.slice(0, 4096);
  const controls = head.match(/[^\P{Cc}\s]|\uFFFD/gu)?.length ?? 0;
  return controls > 2 && controls > head.length / 20;
}

function boundedLine(text: string, number: number): Line {
  if (CONTENT.test(text.slice(MAX_LINE_LENGTH))) throw pastTheSideLimit(`Line ${formatNumber(number)} is too long`);
  return { text: text.slice(0, MAX_LINE_LENGTH), number };
}

function pastTheSideLimit(fault: string): InputError {
  return new InputError(`${fault} for a maze: the limit is ${formatNumber(MAX_SIDE)} cells a side.`);
}
