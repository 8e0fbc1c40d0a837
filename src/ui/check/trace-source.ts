import { MAX_TRACE_BYTES } from '../../exercises/search/trace/beginning.ts';
import { looksLikeTrace } from '../../exercises/search/trace/recognize.ts';
import type { Maze } from '../../maze/maze.ts';

/** A file, or pasted text. */
export type TraceSource = File | string;

/** Enough to tell a trace from a maze. */
const SAMPLE_BYTES = 65_536;

export function nameOf(source: TraceSource): string {
  return typeof source === 'string' ? 'The pasted text' : source.name;
}

/** As much as can be judged, and one byte more to show that there is more. */
export function contentOf(source: TraceSource, size = MAX_TRACE_BYTES): Promise<string | Uint8Array> {
  const part = source.slice(0, size + 1);
  return typeof part === 'string' ? Promise.resolve(part) : part.arrayBuffer().then((buffer) => new Uint8Array(buffer));
}

/** The first trace among what was dropped or pasted, and all that is no trace, and so may be mazes. */
export async function separateTrace(
  sources: readonly TraceSource[],
  maze: Maze,
): Promise<{ trace?: TraceSource; others: TraceSource[] }> {
  const isTrace = (source: TraceSource): Promise<boolean> =>
    contentOf(source, SAMPLE_BYTES).then(
      (content) => looksLikeTrace(content, maze, SAMPLE_BYTES),
      // Whatever is wrong with the file, the maze reader will say.
      () => false,
    );
  const areTraces = await Promise.all(sources.map(isTrace));
  return { trace: sources[areTraces.indexOf(true)], others: sources.filter((_, i) => !areTraces[i]) };
}
