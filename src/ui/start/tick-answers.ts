import type { SheetEntry, SheetRecord } from '../../aquarium/answer-sheet.ts';
import type { Maze } from '../../maze/maze.ts';
import type { SearchSettings } from '../../searches/catalog.ts';
import { SearchRun } from '../../searches/search-run.ts';

type TickAnswer = readonly [tick: number, wasRight: boolean];

/** Version 1 of a maze kept Predict's answers by their ticks, so the search is run again to find their moves. */
export function sheetsFromTicks(answers: readonly TickAnswer[], maze: Maze, settings: SearchSettings): SheetRecord[] {
  if (answers.length === 0) return [];
  const run = new SearchRun(maze, settings);
  const entries = answers
    .toSorted(([a], [b]) => a - b)
    .flatMap(([tick, wasRight]): SheetEntry[] => {
      while (run.tick < tick && run.step());
      const { pops, nemo: from } = run;
      return run.tick === tick && run.step()
        ? [{ pops, from, to: run.nemo, outcome: wasRight ? 'right' : 'wrong' }]
        : [];
    });
  const { algorithm, order, diagonal } = settings;
  return [{ algorithm, order, ...(diagonal && { diagonal }), isFinished: false, entries }];
}
