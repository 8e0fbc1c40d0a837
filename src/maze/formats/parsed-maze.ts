import type { Point } from '../../grid/point.ts';
import type { Problem } from '../../text/problem.ts';
import type { Question } from '../ambiguous.ts';
import type { MazeDraft } from '../maze.ts';
import type { SymbolRoles, SymbolTable } from '../symbols.ts';

/** What the user says about a file. Each setting overrides what the file itself says. */
export interface ReadMazeOptions {
  readonly start?: Point;
  /** Replaces all of the file's exits. */
  readonly exit?: Point;
  /** The symbol that is wall. */
  readonly wall?: string;
  /** What symbols mean, as in `{ '~': 'wall', o: 'floor' }`. A number is a cost. The rest are worked out as usual. */
  readonly symbols?: SymbolRoles;
}

/** What the reader of one format makes of a file, before its ends are settled. */
export interface ParsedMaze {
  readonly draft: MazeDraft;
  readonly format: string;
  readonly notes: readonly Problem[];
  /** Where to look first for the ends of a maze that marks neither. Without it, the user is asked. */
  readonly unmarkedEnds?: 'openings' | 'corners';
  readonly table?: SymbolTable;
  readonly legendQuestion?: Question;
}
