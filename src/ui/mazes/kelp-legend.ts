import type { MazeDraft } from '../../maze/maze.ts';

/** The legend's entry for kelp, if the maze has any. */
export function kelpLegend({ costs }: MazeDraft): [swatch: string, meaning: string][] {
  return costs ? [['kelp', 'kelp, cost 2–9']] : [];
}
