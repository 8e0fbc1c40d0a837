import type { Cell } from '../../maze/maze.ts';
import { flagOf, listOf, recordOf, wholeNumberOf } from '../saved/fields.ts';

/** How the run is being taught, so that a link can hand students a quiz or a breakpoint. */
export interface SavedTeaching {
  readonly predict: boolean;
  readonly byLine: boolean;
  /** Which of the tick's lines has just run, or null if the tick is shown whole. */
  readonly line: number | null;
  readonly onStateChange: boolean;
  readonly onBite: boolean;
  readonly cells: readonly Cell[];
}

/** @throws InputError if it is damaged. */
export function readTeaching(saved: unknown): SavedTeaching {
  const { predict, byLine, line, onStateChange, onBite, cells } = recordOf(saved, 'lesson');
  return {
    predict: flagOf(predict, 'Predict setting'),
    byLine: flagOf(byLine, 'line-by-line setting'),
    line: line === null ? null : wholeNumberOf(line, 'line'),
    onStateChange: flagOf(onStateChange, 'breakpoint'),
    onBite: flagOf(onBite, 'breakpoint'),
    cells: listOf(cells, 'list of breakpoints').map((cell) => wholeNumberOf(cell, 'breakpoint')),
  };
}
