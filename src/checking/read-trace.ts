import { FRAME_RULE } from '../aquarium/frame.ts';
import type { Maze } from '../maze/maze.ts';
import { decodeText } from '../text/decode.ts';
import { formatNumber, quote } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import { readFrames } from './read-frames.ts';
import { readLines } from './read-lines.ts';
import { type SourceLine, type Trace, traceOf } from './trace.ts';

export const MAX_TRACE_BYTES = 64 * 1024 * 1024;
const MAX_LINES = 4_000_000;
/** No row of a frame is longer, even behind a prompt and in colour. */
const LONGEST_LINE = 2 ** 20;

const ESC = '\x1b';
/**
 * A Windows program recorded through a terminal doubles the CR of each line end. What clears the screen or homes the
 * cursor also ends the line of a prompt, though an editor does not count it.
 */
const BREAK = new RegExp(`(\\r{0,2}\\n|\\r|$)|${ESC}\\[[\\d;]*[JH]|${ESC}c|\\f`, 'g');
/** Colours and the like, window titles, character sets, and the end-of-file marks of old editors. */
const OTHER_CODES = new RegExp(
  `${ESC}\\[[0-?]*[ -/]*[@-~]|${ESC}\\][^\x07${ESC}]*(?:\x07|${ESC}\\\\)|${ESC}[()].|[\0\x1a\uFEFF\u200B]`,
  'g',
);

/**
 * Reads a student's trace in either form. The maze tells the rows of a frame from the prints around them.
 * @throws InputError if there is no tick in it, or it has too many lines.
 */
export function readTrace(input: string | Uint8Array, maze: Maze): Trace {
  const text = decodeText(input);
  requireFewLines(text);
  // Cut afresh for each reader, since a list of millions of lines would fill the memory.
  const lines = { [Symbol.iterator]: () => linesOf(text) };
  const start = maze.pointOf(maze.start);
  const frames = readFrames(text.includes(FRAME_RULE) ? lines : [], maze);
  // A single picture among lines is a debug print; points among frames are too.
  if (frames.entries.length > 1 || (frames.foreignFrame && frames.foreignFrame.count > 1))
    return traceOf(frames, start);
  const [all, usual] = readLines(lines);
  if (all.entries.length > 0) return { ...traceOf(all, start), withoutOddLines: usual && traceOf(usual, start) };
  if (frames.entries.length > 0 || frames.foreignFrame) return traceOf(frames, start);
  throw noTicksIn(lines);
}

function requireFewLines(text: string): void {
  const breaks = new RegExp(BREAK);
  for (let count = 1; breaks.test(text) && breaks.lastIndex < text.length; count++) {
    if (count < MAX_LINES) continue;
    const limit = `the limit of ${formatNumber(MAX_LINES)} lines`;
    throw new InputError(`The trace is longer than ${limit}. If the program never stops, check the top of the file.`);
  }
}

function* linesOf(text: string): Generator<SourceLine> {
  let [from, line] = [0, 1];
  for (const { 0: mark, 1: lineEnd, index } of text.matchAll(BREAK)) {
    const raw = text.slice(from, Math.min(index, from + LONGEST_LINE));
    yield { text: raw.replace(OTHER_CODES, '').replaceAll('\u00a0', ' '), line };
    from = index + mark.length;
    if (lineEnd !== undefined) line++;
  }
}

function noTicksIn(lines: Iterable<SourceLine>): InputError {
  for (const { text, line } of lines) {
    if (text.trim() === '') continue;
    const message =
      `There are no ticks in this text, which begins ${quote(text.trim())}. ` +
      'A trace has a line a tick, such as "1 2" or "(1,2) LOOKING", or the frames of the game, each above a line "===".';
    return new InputError([{ line, message }]);
  }
  return new InputError('The trace is empty. Did the program run, and flush its output?');
}
