import type { Point } from '../../grid/point.ts';
import type { Cell, Maze } from '../../maze/maze.ts';
import type { StructureInfo } from '../../replay/events.ts';
import { TURN } from './files/words.ts';

/** One run of a student's search on one maze, as plain data. */
export interface SearchRecording {
  /** The code that ran. */
  readonly text: string;
  /** See `files/words.ts`. */
  readonly words: Int32Array;
  /** Where the words of each tick end, from tick 0, and the cell that it visits, or NO_CELL. */
  readonly tickEnds: readonly number[];
  readonly visits: readonly Cell[];
  /** Those that are shown, by their numbers in the words. */
  readonly structures: ReadonlyMap<number, StructureInfo>;
  /** From the start to an exit, or empty. */
  readonly route: readonly Cell[];
  /** How it ended, in a sentence or two. */
  readonly verdict: string;
  /** Set if the verdict is about a bug: its line, or 0. */
  readonly errorLine?: number;
  /** The beginning of what it printed. */
  readonly output: string;
}

/** How many words the line or event that begins with this one has. */
export function lengthOf(word: number): number {
  return word <= TURN ? 1 : 4;
}

export function pointOfWord({ width }: Maze, word: number): Point {
  return { x: (word % (width + 2)) - 1, y: Math.floor(word / (width + 2)) - 1 };
}
