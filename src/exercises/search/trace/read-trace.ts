import { FRAME_RULE } from '../../../aquarium/frame.ts';
import type { Maze } from '../../../maze/maze.ts';
import { formatNumber, quote } from '../../../text/plain.ts';
import { InputError } from '../../../text/problem.ts';
import { type Reading, type SourceLine, type Trace, traceOf } from '../judge/trace.ts';
import { beginningOfTrace, MAX_TRACE_BYTES } from './beginning.ts';
import { readFrames } from './read-frames.ts';
import { readTickLines } from './read-lines.ts';

/** No row of a frame is longer, even behind a prompt and in color. */
const LONGEST_LINE = 2 ** 20;

const ESC = '\x1b';
/**
 * A Windows program recorded through a terminal doubles the CR of each line end. What clears the screen or homes the
 * cursor also ends the line of a prompt, though an editor does not count it.
 */
const BREAK = new RegExp(`(\\r{0,2}\\n|\\r|$)|${ESC}\\[[\\d;]*[JH]|${ESC}c|\\f`, 'g');
/** Colors and the like, window titles, character sets, and the end-of-file marks of old editors. */
const OTHER_CODES = new RegExp(
  `${ESC}\\[[0-?]*[ -/]*[@-~]|${ESC}\\][^\x07${ESC}]*(?:\x07|${ESC}\\\\)|${ESC}[()].|[\0\x1a\uFEFF\u200B]`,
  'g',
);

/**
 * Reads a student's trace in either form, up to `size` bytes of it. The maze tells the rows of a frame from the prints
 * around them.
 * @throws InputError if there is no tick in it.
 */
export function readTrace(input: string | Uint8Array, maze: Maze, size = MAX_TRACE_BYTES): Trace {
  const { text, isCut } = beginningOfTrace(input, size);
  // Cut again for each reader, since a list of millions of lines would fill the memory.
  const lines = { [Symbol.iterator]: () => linesOf(text) };
  const toTrace = (recording: Reading): Trace =>
    traceOf({ ...(isCut ? asBeginning(recording) : recording), first: recording.entries[0] }, maze.pointOf(maze.start));

  const frames = readFrames(text.includes(FRAME_RULE) ? lines : [], maze, isCut);
  // A single picture among lines is a debug print; points among frames are too.
  if (frames.entries.length > 1 || (frames.foreignFrame && frames.foreignFrame.count > 1)) return toTrace(frames);
  const [all, ...others] = readTickLines(lines, maze.width);
  if (all?.entries.length) return { ...toTrace(all), otherReadings: others.map(toTrace) };
  if (frames.entries.length > 0 || frames.foreignFrame) return toTrace(frames);
  throw noTicksIn(lines);
}

function asBeginning(recording: Reading): Reading {
  const line = recording.entries.at(-1)?.line;
  const notes = line === undefined ? [] : [{ message: `Stopped reading at line ${formatNumber(line)}.` }];
  return { ...recording, stop: 'unread', notes: [...recording.notes, ...notes] };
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
      'A trace has one line per tick, such as "1 2" or "(1,2) LOOKING", or the frames of the game, each followed by a line of "===".';
    return new InputError([{ line, message }]);
  }
  return new InputError('The trace is empty. Did the program run, and flush its output?');
}
