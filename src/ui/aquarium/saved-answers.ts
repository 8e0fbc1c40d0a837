import { QUESTION_OUTCOMES, type SheetEntry, type SheetRecord } from '../../aquarium/answer-sheet.ts';
import type { Maze } from '../../maze/maze.ts';
import { ALGORITHMS, type SearchSettings } from '../../searches/catalogue.ts';
import { SearchRun } from '../../searches/search-run.ts';
import { damaged, flagOf, listOf, recordOf, textOf, wholeNumberOf } from '../saved/fields.ts';

/**
 * Predict's answers, from a stored maze with these settings.
 * @throws InputError if they are damaged.
 */
export function readAnswers(content: unknown, maze: Maze, settings: SearchSettings): SheetRecord[] {
  const { version, answers } = recordOf(content, 'maze');
  const list = listOf(answers, 'list of answers');
  return version === 1 ? sheetsFromTicks(list.map(readTickAnswer), maze, settings) : list.map(readSheet);
}

function readSheet(saved: unknown): SheetRecord {
  const { algorithm, order, diagonal = false, isFinished, entries } = recordOf(saved, 'list of answers');
  return {
    algorithm: oneOf(ALGORITHMS, algorithm),
    order: textOf(order, 'order'),
    ...(flagOf(diagonal, 'list of answers') && { diagonal: true }),
    isFinished: flagOf(isFinished, 'list of answers'),
    entries: listOf(entries, 'list of answers').map(readEntry),
  };
}

function readEntry(saved: unknown): SheetEntry {
  const { pops, from, to, outcome } = recordOf(saved, 'answer');
  return {
    pops: wholeNumberOf(pops, 'answer'),
    from: wholeNumberOf(from, 'answer'),
    to: wholeNumberOf(to, 'answer'),
    outcome: oneOf(QUESTION_OUTCOMES, outcome),
  };
}

function oneOf<T>(allowed: readonly T[], saved: unknown): T {
  const value = allowed.find((each) => each === saved);
  if (value === undefined) throw damaged('answer');
  return value;
}

type TickAnswer = readonly [tick: number, wasRight: boolean];

function readTickAnswer(saved: unknown): TickAnswer {
  const [tick, wasRight] = listOf(saved, 'answer');
  return [wholeNumberOf(tick, 'answer'), flagOf(wasRight, 'answer')];
}

/** Version 1 kept answers by their ticks, so the search is run again to find the moves that they were for. */
function sheetsFromTicks(answers: readonly TickAnswer[], maze: Maze, settings: SearchSettings): SheetRecord[] {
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
