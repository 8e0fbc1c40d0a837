import type { Cell, Maze } from '../maze/maze.ts';
import type { StructureLabels } from '../replay/log-recorder.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { Replayer } from '../replay/replayer.ts';
import type { Search, SearchOptions } from './search.ts';

/** A question about Nemo's next move offers no more cells than this. */
export const MAX_CHOICES = 6;

export interface PseudocodeLine {
  /** What the wording calls it. Lines that run as one share an id, and lines such as `else:` have none. */
  readonly id?: string;
  readonly text: string;
  /** The logged calls that it stands for, as in `brain.pop`, `swimTo` or `STUCK`. */
  readonly calls?: readonly string[];
}

/** One line of pseudocode being run. A test leaves no event in the log, so the search's guide works it out. */
export interface ExplainedLine {
  readonly id: string;
  readonly sentence: string;
  /** True if the line did something or its test was true. False if its test was false. */
  readonly took: boolean;
  /** For a line that runs several times in a tick: the cell that it was about this time. */
  readonly cell?: Cell;
  /** The place in the log where it has run, if the guide knows that. */
  readonly end?: number;
}

/** A search with its name, pseudocode and explanations. Its methods expect a replayer that is at the end of a tick. */
export interface SearchGuide {
  readonly name: string;
  /** How it picks the next cell, as in `takes the oldest cell from a queue`. */
  readonly rule: string;
  /** For a search that can be STUCK although there is a route: how to say so of one run, and in general. */
  readonly mayMissRoutes?: { readonly here: string; readonly inGeneral: string };
  /** Whether it can move diagonally, or must. */
  readonly diagonals: 'never' | 'optional' | 'always';
  /** For a search that cannot go through kelp: why not. */
  readonly refusesKelp?: string;
  /** Whether it uses the distance to an exit. */
  readonly usesDistance?: boolean;
  /** The guide to use with kelp or diagonals, where a cost is more than a count of moves. */
  readonly withCosts?: SearchGuide;
  readonly structures: StructureLabels;
  start(maze: Maze, options: SearchOptions, recorder: Recorder): Search;
  /** What one tick does. */
  pseudocode(options: SearchOptions): PseudocodeLine[];
  /** Why the latest tick went as it did. */
  explainTick(replayer: Replayer): string;
  /** The lines that it ran, in order. Stored links count them. Those that the pseudocode lacks are left out. */
  explainLines(replayer: Replayer, options: SearchOptions): ExplainedLine[];
  /** The cells that a student may well expect Nemo to move to next. */
  likelyGuesses(replayer: Replayer, options: SearchOptions): Cell[];
  /** Why he moves to the answer and not to the guess. */
  explainWrongGuess(replayer: Replayer, guess: Cell, answer: Cell, options: SearchOptions): string;
  /** What it calls the things on the stage that other searches lack. */
  readonly legend?: { readonly scan?: string; readonly echo?: string };
  /**
   * Extra things to draw on the maze. Unlike the other methods, this may be called in the middle of a tick, and then
   * `linesRun` has the lines that have run so far.
   */
  annotations?(replayer: Replayer, options: SearchOptions, linesRun?: readonly ExplainedLine[]): Annotations;
}

/** Drawn over the maze. */
export interface Annotations {
  /** Lines that were looked along. A side scan is one that another made on its way. */
  readonly scans: readonly {
    readonly from: Cell;
    readonly to: Cell;
    readonly isSide: boolean;
    readonly isHit: boolean;
  }[];
  readonly flags: readonly { readonly cell: Cell; readonly text: string; readonly isBest: boolean }[];
}

export function codeLine(id: string, text: string, ...calls: string[]): PseudocodeLine {
  return { id, text, calls };
}

export function took(id: string, sentence: string, cell?: Cell): ExplainedLine {
  return { id, sentence, took: true, cell };
}

export function notTaken(id: string, sentence: string): ExplainedLine {
  return { id, sentence, took: false };
}
