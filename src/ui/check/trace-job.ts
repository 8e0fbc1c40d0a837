import { transfer } from 'comlink';
import { checkTrace } from '../../exercises/search/trace/check-trace.ts';
import type { Verdict } from '../../exercises/search/trace/verdict.ts';
import type { Point } from '../../grid/point.ts';
import { Maze, type MazeDraft } from '../../maze/maze.ts';
import type { SearchSettings } from '../../searches/catalog.ts';

/** A verdict whose path is packed as x, y, x, y…, as a million points would take seconds to leave a worker. */
export interface TraceReport extends Omit<Verdict, 'path'> {
  readonly path: Float64Array;
  /** What it was judged by. */
  readonly rules: SearchSettings;
}

/** What may run in a worker. */
export const TRACE_JOBS = {
  /** @throws InputError if there is no trace in it. */
  judgeTrace(input: string | Uint8Array, draft: MazeDraft, mazeName: string, settings: SearchSettings): TraceReport {
    const verdict = checkTrace(input, { maze: new Maze(draft), mazeName, settings });
    const path = new Float64Array(2 * verdict.path.length);
    for (const [tick, { x, y }] of verdict.path.entries()) path.set([x, y], 2 * tick);
    return transfer({ ...verdict, path, rules: settings }, [path.buffer]);
  },
};

/** The tick of the student's last move, or -1 for a trace of another maze. */
export function lastTickOf({ path }: TraceReport): number {
  return path.length / 2 - 1;
}

/** Where the student's Nemo is at one of our ticks. After his last move he stays there. */
export function studentAt(report: TraceReport, tick: number): Point {
  const at = 2 * Math.min(tick, lastTickOf(report));
  return { x: report.path[at] as number, y: report.path[at + 1] as number };
}

/** The first few cells to which the student's Nemo goes after this tick. */
export function movesAfter(report: TraceReport, tick: number, most: number): Point[] {
  const length = Math.min(most, lastTickOf(report) - tick);
  return Array.from({ length }, (_, i) => studentAt(report, tick + 1 + i));
}
