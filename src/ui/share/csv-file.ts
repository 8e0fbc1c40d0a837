import type { Tab } from '../frame/tab.ts';
import type { Task } from '../frame/tasks.ts';

/** A spreadsheet has little more than this many rows. */
export const MOST_CSV_TICKS = 1_000_000;
const LINES_A_SLICE = 2000;

/** The tab's whole run, or as much of it as the limit allows. The run on screen is not touched. */
export async function makeCsv(tab: Tab, task: Task): Promise<{ file: Blob; isCut: boolean }> {
  const slices: Blob[] = [];
  let lines: string[] = [];
  // The header counts as the line of tick 0.
  let tick = 0;
  let isCut = false;
  for (const line of tab.csvLines?.() ?? []) {
    isCut = tick++ > MOST_CSV_TICKS;
    if (isCut) break;
    if (lines.push(line) < LINES_A_SLICE) continue;
    slices.push(new Blob([lines.join('')]));
    lines = [];
    await task.reach(tick / Math.min(MOST_CSV_TICKS, Math.max(tick, tab.timeline?.length ?? 0)));
  }
  return { file: new Blob([...slices, lines.join('')], { type: 'text/csv' }), isCut };
}
