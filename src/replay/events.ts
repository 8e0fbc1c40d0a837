import type { Cell } from '../maze/maze.ts';

/**
 * | Kind       | Subject     | Value                                                                       |
 * | ---------- | ----------- | --------------------------------------------------------------------------- |
 * | `push`     | a structure | the cell that joins it                                                      |
 * | `pop`      | a structure | the cell that leaves it, or NO_CELL if it was empty                         |
 * | `peek`     | a structure | the cell that is looked at, or NO_CELL if it was empty. It changes nothing  |
 * | `discover` | a set       | the cell, reached from Nemo's                                               |
 * | `link`     | a set       | the cell that the latest discovery was reached from, if that is not Nemo's  |
 * | `visit`    |             | the cell. A pop from a frontier is a visit already                          |
 * | `move`     | a fish      | its new cell                                                                |
 * | `waypoint`     | a fish      | after a move onto the line between two cells of a tree: the parent          |
 * | `state`    |             | the new state's index in STATES                                             |
 * | `note`     | the note    | any whole number that a search wants on record for its wording              |
 * | `wait`     |             | none. It fills a tick in which nothing happened                             |
 */
export type EventKind =
  'push' | 'pop' | 'peek' | 'discover' | 'link' | 'visit' | 'move' | 'waypoint' | 'state' | 'note' | 'wait';

/** A line of our pseudocode or of a student's file, from 1. */
export interface CodeLocation {
  readonly file: string;
  readonly line: number;
}

/** What an event does, to what, and where in the code. A run has few of these, however long it is. */
export interface Operation {
  readonly kind: EventKind;
  /** The number of the structure, fish or note. */
  readonly subject: number;
  readonly place: CodeLocation | undefined;
}

export interface LoggedEvent extends Operation {
  readonly value: number;
}

export interface StructureInfo {
  readonly name: string;
  readonly kind: 'stack' | 'queue' | 'list' | 'heap' | 'set';
  /** A frontier holds the cells still to visit, a way the cells from the start to Nemo, and a route the way that was found. */
  readonly role?: 'frontier' | 'way' | 'route';
  /** For a structure of My search: what its type and its ends are called. A pop from it is not a visit. */
  readonly own?: { readonly kind: string; readonly ends: readonly [string, string?] };
  /** Whether it is only there for the stage, and not the search's own. */
  readonly isHidden?: boolean;
  /** What a heap's first entry is called. */
  readonly firstEnd?: string;
  /** What a heap's priorities are, as in `its cost so far`. */
  readonly priority?: string;
  /** For a tree whose search weighs costs: whether they are of swimming from its roots, or to them. */
  readonly costs?: 'from' | 'to';
  /** What orders a heap's equal priorities. */
  readonly tieBreakOf?: (cell: Cell) => number;
}

/** The first fish. */
export const NEMO = 0;
/** A two-way search's second fish, who begins at the exits. */
export const ECHO = 1;
export const FISH_NAMES = ['Nemo', 'Echo'] as const;
