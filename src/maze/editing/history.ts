import { Stack } from '../../collections/stack.ts';
import type { Origin } from '../../timeline/origin.ts';
import { type Cell, costsOf, type MazeDraft } from '../maze.ts';
import type { TypedText } from './typed-text.ts';

/** Everything that Undo brings back. Its tiles and costs never change. */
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

/** The cells of an array that are to change, and their new values. */
interface Patch {
  readonly cells: readonly Cell[];
  readonly values: Uint8Array;
}

/** With more changed cells than this share, a list of them would take more room than all the tiles. */
const MAX_CHANGED = 1 / 16;

/** Undo and redo, as two stacks. A stroke on four million cells costs only the cells that it changed. */
export class History {
  private readonly past = new Stack<Step>();
  private future = new Stack<Step>();

  constructor(public current: Version) {}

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
  const [before, after] = [from.draft, to.draft];
  const tiles = patchBetween(before.tiles, after.tiles);
  if (tiles === undefined) return jumpTo(to);
  if (after.costs === undefined) return patchTo(to, tiles);
  const costs = patchBetween(costsOf(before), after.costs);
  return costs === undefined ? jumpTo(to) : patchTo(to, tiles, costs);
}

// The two kinds of step are made in functions of their own, so that neither closure holds on to what the other needs.
function jumpTo(version: Version): Step {
  return () => version;
}

function patchTo({ draft: { width, height, start }, ...rest }: Version, tiles: Patch, costs?: Patch): Step {
  return ({ draft }) => ({
    ...rest,
    draft: { width, height, start, tiles: patched(draft.tiles, tiles), costs: costs && patched(costsOf(draft), costs) },
  });
}

/** Undefined if too many cells differ. */
function patchBetween(from: Uint8Array, to: Uint8Array): Patch | undefined {
  if (from.length !== to.length) return undefined;
  const cells: Cell[] = [];
  for (let cell = 0; cell < from.length; cell++) {
    if (from[cell] !== to[cell] && cells.push(cell) > MAX_CHANGED * from.length) return undefined;
  }
  return { cells, values: Uint8Array.from(cells, (cell) => to[cell] as number) };
}

function patched(bytes: Uint8Array, { cells, values }: Patch): Uint8Array {
  const copy = bytes.slice();
  for (const [i, cell] of cells.entries()) copy[cell] = values[i] as number;
  return copy;
}
