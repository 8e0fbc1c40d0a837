import type { Maze } from '../../../maze/maze.ts';
import { splitLines } from '../../../text/decode.ts';
import { InputError, orInputError } from '../../../text/problem.ts';
import { samePoint } from '../judge/trace.ts';
import { beginningOfTrace } from './beginning.ts';
import { readTrace } from './read-trace.ts';

/** Whether a file whose first `size` bytes are given is a trace, of this maze or another, rather than a maze. */
export function looksLikeTrace(input: string | Uint8Array, maze: Maze, size: number): boolean {
  const trace = orInputError(() => readTrace(input, maze, size));
  if (trace instanceof InputError) return false;
  const { form, first, moves, waits, ending, foreignFrame } = trace;
  if (form === 'console') return first !== undefined || (foreignFrame?.count ?? 0) > 1;
  const lines = splitLines(beginningOfTrace(input, size).text).filter((line) => line.trim() !== '');
  const ticks = moves.length + waits + (samePoint(first, moves[0]) ? 0 : 1);
  // A state marks a trace even among many debug prints.
  if (ending !== undefined && !/^\d/.test(ending.label ?? '')) return 20 * ticks >= lines.length;
  // A narrow grid of 0 and 1 reads as ticks too, but a Nemo who stays on (1,1) never writes a 0.
  const bits = moves.filter(({ x, y }) => x <= 1 && y <= 1);
  const isGrid =
    (first?.label !== undefined || 3 * bits.length >= moves.length) && bits.some(({ x, y }) => x === 0 || y === 0);
  return 2 * ticks > lines.length && !isGrid;
}
