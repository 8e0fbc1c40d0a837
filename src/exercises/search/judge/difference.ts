import type { Point } from '../../../grid/point.ts';
import type { Maze } from '../../../maze/maze.ts';
import { firstCells } from '../../../replay/readings.ts';
import type { StructureView } from '../../../replay/replicas.ts';
import type { State } from '../../../replay/state.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import { Playback } from '../../../searches/playback.ts';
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
  readonly mazeName: string;
  readonly settings: SearchSettings;
  readonly trace: Trace;
}

export function differenceAt(tick: number, trace: Trace, maze: Maze, settings: SearchSettings): Difference {
  const playback = new Playback(maze, settings);
  const { replayer } = playback;
  while (replayer.tick < tick - 1 && !replayer.isAtEnd) playback.step();
  const before = {
    from: maze.pointOf(replayer.nemo),
    brain: contentsOf(maze, replayer.frontier),
    backtrack: replayer.backtrack && contentsOf(maze, replayer.backtrack),
  };
  const expected = playback.step() ? { ...maze.pointOf(replayer.nemo), state: replayer.state } : undefined;
  return { tick, ...before, expected, actual: trace.moves[tick - FIRST_MOVE] };
}

function contentsOf(maze: Maze, structure: StructureView | undefined): Contents {
  const top = firstCells(structure, SHOWN_CELLS).map((cell) => maze.pointOf(cell));
  return { top, size: structure?.getSize() ?? 0 };
}
