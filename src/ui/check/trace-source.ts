import { MAX_TRACE_BYTES } from '../../checking/beginning.ts';
import { movesBetween } from '../../checking/cause.ts';
import { readTrace } from '../../checking/read-trace.ts';
import type { Maze } from '../../maze/maze.ts';
import { decodeText, splitLines } from '../../text/decode.ts';
import { tooLarge } from '../../text/problem.ts';

/** A file, or pasted text. */
export type TraceSource = File | string;

/** Enough to tell a trace from a maze. */
const SAMPLE_BYTES = 16_384;

export function nameOf(source: TraceSource): string {
  return typeof source === 'string' ? 'The pasted text' : source.name;
}

/** @throws InputError if it is too large. */
export async function contentOf(source: TraceSource): Promise<string | Uint8Array> {
  if ((typeof source === 'string' ? source.length : source.size) > MAX_TRACE_BYTES)
    throw tooLarge('trace', MAX_TRACE_BYTES);
  return bytesOf(source);
}

/** Errs towards no, so that it never stands in the way of a maze. */
export async function looksLikeTrace(source: TraceSource, maze: Maze): Promise<boolean> {
  try {
    const sample = decodeText(await bytesOf(source.slice(0, SAMPLE_BYTES)));
    const { form, moves, ending, foreignFrame } = readTrace(sample, maze);
    const [first] = moves;
    if (form === 'console') return first !== undefined || (foreignFrame?.count ?? 0) > 1;
    if (first === undefined || 2 * moves.length < splitLines(sample).length) return false;
    return ending !== undefined || movesBetween(first, maze.pointOf(maze.start)) === 1;
  } catch {
    // Whatever is wrong with it, the maze reader will say.
    return false;
  }
}

async function bytesOf(source: Blob | string): Promise<string | Uint8Array> {
  return typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
}
