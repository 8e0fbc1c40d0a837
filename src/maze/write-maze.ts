import { borderCells } from './border.ts';
import { type Cell, type MazeDraft, NO_CELL, OPEN, WALL, WATER_COST } from './maze.ts';

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Indexed by OPEN, WALL and EXIT. */
const TILE_LETTERS = bytesOf(' XE');
const START_LETTER = 0x53;
const DIGIT_ZERO = 0x30;
const NEWLINE = 0x0a;

/** Exactly these tiles and this kelp in the aquarium format, with one final newline. */
export function writeMaze({ width, height, tiles, start, costs }: MazeDraft): string {
  const bytes = new Uint8Array((width + 1) * height);
  let at = 0;
  for (let cell = 0; cell < tiles.length; ) {
    for (const end = cell + width; cell < end; cell++) bytes[at++] = TILE_LETTERS[tiles[cell] as number] as number;
    bytes[at++] = NEWLINE;
  }
  costs?.forEach((cost, cell) => {
    if (cost > WATER_COST && tiles[cell] === OPEN) bytes[cell + Math.floor(cell / width)] = DIGIT_ZERO + cost;
  });
  if (start !== NO_CELL) bytes[start + Math.floor(start / width)] = START_LETTER;
  return new TextDecoder().decode(bytes);
}

/** The same maze with water in place of its kelp, as the course's program needs it. */
export function withoutKelp({ width, height, tiles, start }: MazeDraft): MazeDraft {
  return { width, height, tiles, start };
}

/** Takes back what `writeMaze` wrote, with water for kelp. Any other text is for `readMaze`, which is far larger. */
export function unwriteMaze(text: string): MazeDraft {
  const rows = text.replace(/\n$/, '').split('\n');
  const letters = bytesOf(rows.join(''));
  const tiles = letters.map((letter) => Math.max(0, TILE_LETTERS.indexOf(letter)));
  return { width: rows[0]?.length ?? 0, height: rows.length, tiles, start: letters.indexOf(START_LETTER) };
}

/** The draft inside a new ring of wall, or the same draft if its border is already all wall. */
export function enclose(draft: MazeDraft): MazeDraft {
  if (borderCells(draft).every((cell) => draft.tiles[cell] === WALL)) return draft;
  const width = draft.width + 2;
  const height = draft.height + 2;
  const inRing = (inner: Uint8Array, ring: number): Uint8Array => {
    const cells = new Uint8Array(width * height).fill(ring);
    for (let y = 0; y < draft.height; y++) {
      cells.set(inner.subarray(y * draft.width, (y + 1) * draft.width), (y + 1) * width + 1);
    }
    return cells;
  };
  const moved = (cell: Cell): Cell => cell + 2 * Math.floor(cell / draft.width) + width + 1;
  const start = draft.start === NO_CELL ? NO_CELL : moved(draft.start);
  return {
    width,
    height,
    tiles: inRing(draft.tiles, WALL),
    start,
    costs: draft.costs && inRing(draft.costs, WATER_COST),
  };
}
