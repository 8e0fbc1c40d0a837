import { hash } from '../../grid/random.ts';
import { KELP_COSTS, type MazeDraft, OPEN, plainWater } from '../maze.ts';

/** The cells from one peak or hollow of the sea bed's richness to the next. */
const SPACING = 5;
/** Richness is a whole number below this, so every JavaScript engine grows the same kelp. */
const LEVELS = 4096;

/** Costs that cover this percentage of the water with beds of kelp, each thickest in its middle. */
export function growKelp({ width, tiles, start }: MazeDraft, percent: number, seed: number): Uint8Array {
  const richness = new Uint16Array(tiles.length);
  const cellsAt = new Int32Array(LEVELS);
  let water = 0;
  const isWater = (cell: number): boolean => tiles[cell] === OPEN && cell !== start;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (!isWater(cell)) continue;
    const level = richnessAt(cell % width, Math.floor(cell / width), seed);
    richness[cell] = level;
    (cellsAt[level] as number)++;
    water++;
  }

  // The richest cells get the kelp, and each cost an equal share of them.
  const wanted = Math.ceil((water * percent) / 100);
  const costAt = plainWater(LEVELS);
  for (let level = LEVELS - 1, richer = 0; level >= 0 && richer < wanted; level--) {
    costAt[level] = KELP_COSTS.at(-1 - Math.floor((richer * KELP_COSTS.length) / wanted)) as number;
    richer += cellsAt[level] as number;
  }
  const costs = plainWater(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) {
    if (isWater(cell)) costs[cell] = costAt[richness[cell] as number] as number;
  }
  return costs;
}

/** Value noise: random at the corners of a coarse grid, and interpolated in between. */
function richnessAt(x: number, y: number, seed: number): number {
  const [column, row] = [Math.floor(x / SPACING), Math.floor(y / SPACING)];
  const [across, down] = [x % SPACING, y % SPACING];
  const along = (rowSeed: number): number =>
    (hash(rowSeed, column) % LEVELS) * (SPACING - across) + (hash(rowSeed, column + 1) % LEVELS) * across;
  return Math.floor((along(hash(seed, row)) * (SPACING - down) + along(hash(seed, row + 1)) * down) / SPACING ** 2);
}
