import { Explorer } from '../aquarium/explorer.ts';
import type { SearchSettings } from '../aquarium/settings.ts';
import type { State } from '../aquarium/state.ts';
import { BacktrackTravel } from '../aquarium/travel/backtrack-travel.ts';
import type { Point } from '../grid/point.ts';
import type { Cell, Maze } from '../maze/maze.ts';
import { type Entry, FIRST_MOVE, type Trace } from './trace.ts';

const SHOWN_CELLS = 8;

/** What a stack or queue held. */
export interface Contents {
  /** The first few cells to leave it. */
  readonly top: readonly Point[];
  readonly size: number;
}

/** The first tick on which two runs part. */
export interface Difference {
  readonly tick: number;
  /** Where both were on the tick before. */
  readonly from: Point;
  /** Where Nemo should be after the tick, and in what state. Undefined if the run should have been over. */
  readonly expected: (Point & { readonly state: State }) | undefined;
  /** Where the student's Nemo is. Undefined if the trace has ended. */
  readonly actual: Entry | undefined;
  /** What a right solution holds before the tick. Breadth-first search has no backtrack. */
  readonly brain: Contents;
  readonly backtrack: Contents | undefined;
}

/** Everything that is known about a trace that differs. */
export interface Evidence extends Difference {
  readonly maze: Maze;
  readonly settings: SearchSettings;
  readonly trace: Trace;
}

export function differenceAt(tick: number, trace: Trace, maze: Maze, settings: SearchSettings): Difference {
  const explorer = new Explorer(maze, settings);
  while (explorer.tick < tick - 1 && !explorer.isOver) explorer.step();
  const { brain, travel } = explorer;
  const before = {
    from: maze.pointOf(explorer.nemo),
    brain: contentsOf(maze, cellsOf(brain.entries()), brain.getSize()),
    backtrack:
      travel instanceof BacktrackTravel ? contentsOf(maze, travel.backtrack, travel.backtrack.getSize()) : undefined,
  };
  const expected = explorer.step() ? { ...maze.pointOf(explorer.nemo), state: explorer.state } : undefined;
  return { tick, ...before, expected, actual: trace.moves[tick - FIRST_MOVE] };
}

function* cellsOf(entries: Iterable<{ cell: Cell }>): Generator<Cell> {
  for (const { cell } of entries) yield cell;
}

function contentsOf(maze: Maze, cells: Iterable<Cell>, size: number): Contents {
  const top: Point[] = [];
  for (const cell of cells) if (top.push(maze.pointOf(cell)) === SHOWN_CELLS) break;
  return { top, size };
}
