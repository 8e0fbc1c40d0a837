import { InputError, orInputError } from '../../text/problem.ts';
import { hasRoute } from '../flood.ts';
import { EXIT, type MazeDraft, NO_CELL, WALL } from '../maze.ts';
import { openingsOf, placeEnds } from './ends.ts';
import { bordersOf, bulkOf, isUsualFloor, likelyWall, wallByConvention } from './guess-legend.ts';
import type { ReadMazeOptions } from './parsed-maze.ts';
import type { SymbolGrid } from './symbol-grid.ts';

export interface WallChoice {
  /** Undefined for an open field. */
  readonly wall: string | undefined;
  /** Set if the user has to be asked: the other symbol that may be the wall. */
  readonly rival?: string;
}

/** Convention first, then the border. `draftWith` reads the grid with a symbol as its wall. */
export function chooseWall(
  grid: SymbolGrid,
  draftWith: (wall: string) => MazeDraft,
  options: ReadMazeOptions,
): WallChoice {
  const usual = wallByConvention(grid);
  const [outer] = bordersOf(grid);
  const withEnds = (wall: string): MazeDraft | undefined => tryEnds(draftWith(wall), options);
  const isSolvable = (wall: string): boolean => hasRoute(withEnds(wall) ?? NO_MAZE);

  if (usual !== undefined) {
    if (outer?.symbol.toUpperCase() === usual.toUpperCase() && outer.isMost) return { wall: usual };
    const rival = bordersOf(grid).find(
      ({ symbol }) => symbol.toUpperCase() !== usual.toUpperCase() && bulkOf(grid).includes(symbol),
    );
    if (rival === undefined) return { wall: usual };
    const draft = draftWith(rival.symbol);
    const doubt = { wall: usual, rival: rival.symbol };
    // Marked ends touch both symbols, so only guessed ends tell anything by having a route.
    const isUnmarked = draft.start === NO_CELL;
    if (isEnclosed(draft, options)) {
      const mayBeField = (isUnmarked || hasOpenCorner(draft)) && isSolvable(usual);
      return isSolvable(rival.symbol) && !mayBeField ? { wall: rival.symbol } : doubt;
    }
    const isSuspect = rival.isMost || (isUnmarked && !isSolvable(usual));
    return isSuspect && isSolvable(rival.symbol) ? doubt : { wall: usual };
  }

  const bulk = bulkOf(grid);
  const other = (wall: string): string => bulk.find((symbol) => symbol !== wall) ?? ' ';
  if (bulk.length < 2 && bulk.every(isUsualFloor)) return { wall: likelyWall(grid) };
  if (outer?.isMost) {
    const wall = outer.symbol;
    const isDoubtful =
      isUsualFloor(wall) && !isUsualFloor(other(wall)) ? !isSolvable(wall) : isSealedIn(withEnds(wall));
    return { wall, rival: isDoubtful && bulk.length > 1 ? other(wall) : undefined };
  }
  const likely = likelyWall(grid);
  if (likely !== undefined) return { wall: likely };
  const wall = bulk.find((symbol) => !isUsualFloor(symbol)) ?? (bulk[1] as string);
  return { wall, rival: other(wall) };
}

const NO_MAZE: MazeDraft = { width: 0, height: 0, tiles: new Uint8Array(), start: NO_CELL };

/** Undefined if the user's ends are on its walls. */
function tryEnds(draft: MazeDraft, options: ReadMazeOptions): MazeDraft | undefined {
  const placed = orInputError(() => placeEnds({ draft, format: '', notes: [], unmarkedEnds: 'openings' }, options));
  return placed instanceof InputError ? undefined : placed.draft;
}

/** Whether wall closes the whole border, but for the ends or two openings. A grid without an inside has no border. */
function isEnclosed(draft: MazeDraft, options: ReadMazeOptions): boolean {
  const openings = openingsOf(draft)?.length ?? Number.POSITIVE_INFINITY;
  const hasEnds = draft.start !== NO_CELL || draft.tiles.includes(EXIT) || options.start !== undefined;
  return Math.min(draft.width, draft.height) > 2 && (openings === 1 ? hasEnds : openings <= 2);
}

function hasOpenCorner({ width, tiles }: MazeDraft): boolean {
  return [0, width - 1, -width, -1].some((cell) => tiles.at(cell) !== WALL);
}

function isSealedIn(draft: MazeDraft | undefined): boolean {
  if (draft === undefined) return true;
  const { width, tiles, start } = draft;
  const steps = [-width, width, ...(start % width > 0 ? [-1] : []), ...((start + 1) % width > 0 ? [1] : [])];
  return start !== NO_CELL && steps.every((step) => (tiles[start + step] ?? WALL) === WALL);
}
