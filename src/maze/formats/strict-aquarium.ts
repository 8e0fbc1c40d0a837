import { requireSizeWithinLimits } from '../limits.ts';
import { EXIT, type MazeDraft, NO_CELL, OPEN, WALL } from '../maze.ts';

const START = 4;
const OTHER = 8;
const NEWLINE = 0x0a;

/** What each byte stands for. No two meanings share a bit, so one OR tells all that a row holds. */
const MEANINGS = new Uint8Array(256).fill(OTHER);
for (const [letter, meaning] of Object.entries({ ' ': OPEN, X: WALL, E: EXIT, S: START })) {
  MEANINGS[letter.charCodeAt(0)] = meaning;
}

/**
 * A short cut for files exactly as the course wants them, which most large ones are: one pass, and no decoding.
 * Undefined for anything else, which the general reader then accepts or explains.
 */
export function readStrictAquarium(bytes: Uint8Array): MazeDraft | undefined {
  const width = bytes.indexOf(NEWLINE);
  const height = bytes.length / (width + 1);
  const isWall = (byte: number | undefined): boolean => MEANINGS[byte ?? 0] === WALL;
  if (width < 3 || !Number.isInteger(height)) return undefined;
  if (!bytes.subarray(0, width).every(isWall) || !bytes.subarray(-width - 1, -1).every(isWall)) return undefined;
  for (let at = 0; at < bytes.length; at += width + 1) {
    if (!isWall(bytes[at]) || !isWall(bytes[at + width - 1]) || bytes[at + width] !== NEWLINE) return undefined;
  }
  requireSizeWithinLimits(width, height);

  const tiles = new Uint8Array(width * height);
  let start = NO_CELL;
  let seen = 0;
  for (let y = 0; y < height; y++) {
    const inRow = translateRow(bytes, y * (width + 1), tiles, y * width, width);
    if (inRow & START) {
      if (start !== NO_CELL) return undefined;
      start = tiles.indexOf(START, y * width);
      if (tiles.lastIndexOf(START, (y + 1) * width) !== start) return undefined;
      tiles[start] = OPEN;
    }
    seen |= inRow;
  }
  return seen === (WALL | EXIT | START) ? { width, height, tiles, start } : undefined;
}

function translateRow(bytes: Uint8Array, from: number, tiles: Uint8Array, to: number, width: number): number {
  let seen = 0;
  for (let x = 0; x < width; x++) {
    const meaning = MEANINGS[bytes[from + x] as number] as number;
    tiles[to + x] = meaning;
    seen |= meaning;
  }
  return seen;
}
