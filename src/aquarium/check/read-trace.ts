import type { Maze } from '../../maze/maze.ts';
import { decodeText } from '../../text/decode.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { readFrames } from './read-frames.ts';
import { readLines } from './read-lines.ts';
import { type SourceLine, type Trace, traceOf } from './trace.ts';

export const MAX_TRACE_BYTES = 64 * 1024 * 1024;

const ESC = '\x1b';
/** What clears the screen or homes the cursor also ends the line of a prompt. */
const NEW_SCREEN = new RegExp(`${ESC}\\[[\\d;]*[JH]|${ESC}c|\\f`);
/** Colours and the like, window titles, character sets, and the end-of-file marks of old editors. */
const OTHER_CODES = new RegExp(
  `${ESC}\\[[0-?]*[ -/]*[@-~]|${ESC}\\][^\x07${ESC}]*(?:\x07|${ESC}\\\\)|${ESC}[()].|[\0\x1a\uFEFF\u200B]`,
  'g',
);

/**
 * Reads a student's trace in either form. The maze tells the rows of a frame from the prints around them.
 * @throws InputError if there is no tick in it.
 */
export function readTrace(input: string | Uint8Array, maze: Maze): Trace {
  const lines = linesOf(decodeText(input));
  const start = maze.pointOf(maze.start);
  const frames = readFrames(lines, maze);
  // A single picture among lines is a debug print; points among frames are too.
  if (frames.entries.length > 1 || (frames.foreignFrame && frames.foreignFrame.count > 1))
    return traceOf(frames, start);
  const [all, usual] = readLines(lines);
  if (all.entries.length > 0) return { ...traceOf(all, start), withoutOddLines: usual && traceOf(usual, start) };
  if (frames.entries.length > 0 || frames.foreignFrame) return traceOf(frames, start);
  throw noTicksIn(lines);
}

function linesOf(text: string): SourceLine[] {
  const lines: SourceLine[] = [];
  // A Windows program recorded through a terminal doubles the CR of each line end.
  for (const [i, raw] of text.split(/\r{0,2}\n|\r/).entries()) {
    for (const part of raw.split(NEW_SCREEN)) {
      lines.push({ text: part.replace(OTHER_CODES, '').replaceAll('\u00a0', ' '), line: i + 1 });
    }
  }
  return lines;
}

function noTicksIn(lines: readonly SourceLine[]): InputError {
  const first = lines.find(({ text }) => text.trim() !== '');
  if (first === undefined) return new InputError('The trace is empty. Did the program run, and flush its output?');
  const message =
    `There are no ticks in this text, which begins ${quote(first.text.trim())}. ` +
    'A trace has a line a tick, such as "1 2" or "(1,2) LOOKING", or the frames of the game, each above a line "===".';
  return new InputError([{ line: first.line, message }]);
}
