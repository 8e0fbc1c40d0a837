import { InputError } from '../../text/problem.ts';
import { borderCells } from '../border.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import {
  type Cell,
  EXIT,
  exitsIn,
  type MazeDraft,
  NO_CELL,
  OPEN,
  plainWater,
  tidyKelp,
  WALL,
  WATER_COST,
} from '../maze.ts';

/** A border on both sides, and one cell between. */
const SHORTEST_SIDE = 3;

/** Open water inside a border, from the top-left to the bottom-right corner. It is at least 4 × 3. */
export function blankMaze(wantedWidth: number, wantedHeight: number): MazeDraft {
  const [width, height] = [Math.max(SHORTEST_SIDE + 1, wantedWidth), Math.max(SHORTEST_SIDE, wantedHeight)];
  const tiles = emptyTiles(width, height, true);
  tiles[tiles.length - width - 2] = EXIT;
  return { width, height, tiles, start: width + 1 };
}

/**
 * Adds or cuts columns on the right and rows at the bottom. A border moves with the edge, and the start and the last
 * exit move inward rather than being cut off.
 * @throws InputError if the size is not allowed.
 */
export function resize(draft: MazeDraft, width: number, height: number): MazeDraft {
  const isAllowed = (side: number, old: number): boolean =>
    Number.isInteger(side) && side >= Math.min(SHORTEST_SIDE, old);
  if (!isAllowed(width, draft.width) || !isAllowed(height, draft.height)) {
    throw new InputError(`Each side must be a whole number of cells, and at least ${SHORTEST_SIDE}.`);
  }
  requireSizeWithinLimits(width, height);

  const border = hasBorder(draft) ? 1 : 0;
  const copy = (source: Uint8Array, target: Uint8Array): Uint8Array => {
    const copyRow = (from: number, to: number): void => {
      const row = source.subarray(from * draft.width, (from + 1) * draft.width);
      target.set(row.subarray(0, Math.min(width, draft.width) - border), to * width);
      if (border > 0) target[(to + 1) * width - 1] = row.at(-1) as number;
    };
    for (let y = 0; y < Math.min(height, draft.height) - border; y++) copyRow(y, y);
    if (border > 0) copyRow(draft.height - 1, height - 1);
    return target;
  };
  const tiles = copy(draft.tiles, emptyTiles(width, height, border > 0));
  const costs = draft.costs && copy(draft.costs, plainWater(tiles.length));

  const along = (place: number, old: number, side: number): number =>
    border > 0 && place === old - 1 ? side - 1 : Math.min(place, side - 1 - border);
  const moved = (cell: Cell): Cell =>
    along(Math.floor(cell / draft.width), draft.height, height) * width + along(cell % draft.width, draft.width, width);
  const start = draft.start === NO_CELL ? NO_CELL : moved(draft.start);
  const exit = draft.tiles.indexOf(EXIT);
  if (exit >= 0 && !tiles.includes(EXIT)) tiles[moved(exit)] = EXIT;
  if (start !== NO_CELL) tiles[start] = OPEN;
  return tidyKelp({ width, height, tiles, start, costs });
}

/** Wall becomes water and water wall. The ends and the kelp stay, so a second swap loses nothing. */
export function swapWallAndFloor({ width, height, tiles, start, costs }: MazeDraft): MazeDraft {
  const swapped = tiles.slice();
  for (let cell = 0; cell < tiles.length; cell++) {
    const stays = tiles[cell] === EXIT || cell === start || (costs !== undefined && costs[cell] !== WATER_COST);
    if (!stays) swapped[cell] = tiles[cell] === WALL ? OPEN : WALL;
  }
  return { width, height, tiles: swapped, start, costs };
}

export function withoutEnds({ width, height, tiles, costs }: MazeDraft): MazeDraft {
  const cleared = tiles.slice();
  for (const exit of exitsIn(tiles)) cleared[exit] = OPEN;
  return { width, height, tiles: cleared, start: NO_CELL, costs };
}

/** A few doors in it are allowed. */
function hasBorder(draft: MazeDraft): boolean {
  const cells = borderCells(draft);
  const walls = cells.filter((cell) => draft.tiles[cell] === WALL).length;
  return Math.min(draft.width, draft.height) >= SHORTEST_SIDE && walls >= 0.8 * cells.length;
}

function emptyTiles(width: number, height: number, isEnclosed: boolean): Uint8Array {
  const tiles = new Uint8Array(width * height);
  if (isEnclosed) for (const cell of borderCells({ width, height })) tiles[cell] = WALL;
  return tiles;
}
