import { Stack } from '../../collections/stack.ts';
import type { Origin } from '../../timeline/origin.ts';
import type { Cell, MazeDraft } from '../maze.ts';
import type { TypedText } from './typed-text.ts';

/** Everything that Undo brings back. Its tiles never change. */
export interface Version {
  readonly origin: Origin;
  readonly name: string;
  readonly draft: MazeDraft;
  /** Whether it holds work of the user's, and not just a maze that was opened. */
  readonly isEdited: boolean;
  readonly typed?: TypedText;
  /** Set while the user has yet to say which symbol of the file is wall. */
  readonly legendQuestion?: string;
  /** The file marked no ends, so the cells under them are plain floor. */
  readonly hasGuessedEnds?: boolean;
}

/** The way from one version to another. */
type Step = (from: Version) => Version;

/** With more changed cells than this share, a list of them would take more room than all the tiles. */
const MOST_CHANGED = 1 / 16;

/** Undo and redo, as two stacks. A stroke on four million cells costs only the cells that it changed. */
export class History {
  current: Version;
  private readonly past = new Stack<Step>();
  private future = new Stack<Step>();

  constructor(first: Version) {
    this.current = first;
  }

  get canUndo(): boolean {
    return !this.past.isEmpty();
  }

  get canRedo(): boolean {
    return !this.future.isEmpty();
  }

  push(version: Version): void {
    this.past.push(stepBetween(version, this.current));
    this.future = new Stack();
    this.current = version;
  }

  /** Takes the place of the current version, which is forgotten. */
  replace(version: Version): void {
    if (this.canUndo) {
      this.undo();
      this.push(version);
    } else {
      this.future = new Stack();
      this.current = version;
    }
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: Stack<Step>, to: Stack<Step>): void {
    if (from.isEmpty()) return;
    const version = from.peek()(this.current);
    from.pop();
    to.push(stepBetween(version, this.current));
    this.current = version;
  }
}

function stepBetween(from: Version, to: Version): Step {
  const cells = changedCells(from.draft.tiles, to.draft.tiles);
  return cells === undefined ? jumpTo(to) : patchTo(to, cells);
}

// The two kinds of step are made in functions of their own, so that neither closure holds on to what the other needs.
function jumpTo(version: Version): Step {
  return () => version;
}

function patchTo({ draft: { width, height, start, tiles: wanted }, ...rest }: Version, cells: readonly Cell[]): Step {
  const values = new Uint8Array(cells.length);
  for (const [i, cell] of cells.entries()) values[i] = wanted[cell] as number;
  return ({ draft }) => {
    const tiles = draft.tiles.slice();
    for (const [i, cell] of cells.entries()) tiles[cell] = values[i] as number;
    return { ...rest, draft: { width, height, tiles, start } };
  };
}

/** Undefined if there are too many. */
function changedCells(a: Uint8Array, b: Uint8Array): Cell[] | undefined {
  if (a.length !== b.length) return undefined;
  const cells: Cell[] = [];
  for (let cell = 0; cell < a.length; cell++) {
    if (a[cell] !== b[cell] && cells.push(cell) > MOST_CHANGED * a.length) return undefined;
  }
  return cells;
}
