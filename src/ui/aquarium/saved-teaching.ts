import type { SheetRecord } from '../../aquarium/answer-sheet.ts';
import { CELL_NUMBERS, type CellNumbers } from '../../aquarium/cell-numbers.ts';
import { Quiz } from '../../aquarium/quiz.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import type { Cell } from '../../maze/maze.ts';
import { damaged, flagOf, listOf, recordOf, wholeNumberOf } from '../saved/fields.ts';

/** How the run is being taught, so that a link can hand students a quiz or a breakpoint. */
export interface SavedTeaching {
  readonly predict: boolean;
  readonly byLine: boolean;
  /** Which of the tick's lines has just run, or null if the tick is shown whole. */
  readonly line: number | null;
  readonly onStateChange: boolean;
  readonly onBite: boolean;
  readonly cells: readonly Cell[];
  /** Left out for the usual ones. */
  readonly numbers?: CellNumbers;
}

export function saveTeaching({ breakpoints, isPredicting, timeline, cellNumbers }: AquariumSession): SavedTeaching {
  const { onStateChange, onBite, cells } = breakpoints;
  const { stepsByLine: byLine, destinationLine: line = null } = timeline;
  return {
    predict: isPredicting,
    byLine,
    line,
    onStateChange,
    onBite,
    cells: [...cells],
    ...(cellNumbers !== 'order' && { numbers: cellNumbers }),
  };
}

/** For a run that has just been opened. It then waits at the tick. */
export function restoreTeaching(
  session: AquariumSession,
  saved: SavedTeaching,
  tick: number,
  answers?: SheetRecord[],
): void {
  const { maze, timeline, breakpoints } = session;
  const { predict, byLine, line, onStateChange, onBite, cells } = saved;
  Object.assign(breakpoints, { onStateChange, onBite });
  for (const cell of cells) if (maze.isOpen(cell)) breakpoints.cells.add(cell);
  session.quiz = new Quiz(session.aquarium, answers);
  session.cellNumbers = saved.numbers ?? 'order';
  session.setPredicting(predict);
  timeline.setStepsByLine(byLine);
  timeline.travel(tick, line ?? undefined);
}

/** @throws InputError if it is damaged. */
export function readTeaching(saved: unknown): SavedTeaching {
  const { predict, byLine, line, onStateChange, onBite, cells, numbers: given = 'order' } = recordOf(saved, 'lesson');
  const numbers = CELL_NUMBERS.find((each) => each === given);
  if (numbers === undefined) throw damaged('choice of numbers');
  return {
    numbers,
    predict: flagOf(predict, 'Predict setting'),
    byLine: flagOf(byLine, 'line-by-line setting'),
    line: line === null ? null : wholeNumberOf(line, 'line'),
    onStateChange: flagOf(onStateChange, 'breakpoint'),
    onBite: flagOf(onBite, 'breakpoint'),
    cells: listOf(cells, 'list of breakpoints').map((cell) => wholeNumberOf(cell, 'breakpoint')),
  };
}
