import type { Cell, Maze } from '../maze/maze.ts';
import type { StructureLabels } from '../replay/log-recorder.ts';
import type { Player } from '../replay/player.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { Search, SearchOptions } from './search.ts';

/** A question about Nemo's next move offers no more cells than this. */
export const MOST_CHOICES = 6;

export interface PseudocodeLine {
  /** What the wording calls it. Lines that run as one share an id, and lines such as `else:` have none. */
  readonly id?: string;
  readonly text: string;
  /** The logged calls that it stands for, as in `brain.pop`, `swimTo` or `STUCK`. */
  readonly calls?: readonly string[];
}

/** One line of pseudocode being run. Tests leave no events in the log, so a search's guide tells them. */
export interface LineAccount {
  readonly id: string;
  readonly sentence: string;
  /** Whether the line acted or its test was true, as against a test that let the tick go by. */
  readonly took: boolean;
  /** For a line that runs several times in a tick: the cell that it was about this time. */
  readonly cell?: Cell;
}

/** A search with all that is said about it. Whatever takes a player reads it at the end of a tick. */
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
  /** Whether it goes by the distance to an exit. */
  readonly usesDistance?: boolean;
  /** How it is told where kelp or diagonals make a cost more than a count of moves, if that differs. */
  readonly withCosts?: SearchGuide;
  readonly structures: StructureLabels;
  start(maze: Maze, options: SearchOptions, recorder: Recorder): Search;
  /** What one tick does. */
  pseudocode(options: SearchOptions): PseudocodeLine[];
  /** Why the latest tick went as it did. */
  explainTick(player: Player): string;
  /** The lines that it ran, in order. Stored links count them. Those that the pseudocode lacks are left out. */
  explainLines(player: Player, options: SearchOptions): LineAccount[];
  /** The cells that a student may well expect Nemo to move to next. */
  rivals(player: Player, options: SearchOptions): Cell[];
  /** Why he moves to the answer and not to the guess. */
  explainMiss(player: Player, guess: Cell, answer: Cell, options: SearchOptions): string;
  /** What it calls the things on the stage that other searches lack. */
  readonly legend?: { readonly scan?: string; readonly echo?: string };
  /** What it has in mind that no structure shows. Unlike the rest, this is asked at any place in a tick. */
  sketch?(player: Player, options: SearchOptions): Sketch;
}

/** Drawn over the maze. */
export interface Sketch {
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

export function took(id: string, sentence: string, cell?: Cell): LineAccount {
  return { id, sentence, took: true, cell };
}

export function passed(id: string, sentence: string): LineAccount {
  return { id, sentence, took: false };
}
