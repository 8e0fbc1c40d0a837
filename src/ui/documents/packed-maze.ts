import * as v from 'valibot';
import { requireSizeWithinLimits } from '../../maze/limits.ts';
import { type MazeDraft, NO_CELL, tidyKelp, WALL } from '../../maze/maze.ts';
import { checksumOf } from './checksum.ts';
import { POSITIVE_INTEGER, WHOLE_NUMBER } from './schema.ts';

/** A maze as JSON. Unlike a maze file, it is exact even without a border, a start or an exit. */
const FIELDS = v.object({
  width: POSITIVE_INTEGER,
  height: POSITIVE_INTEGER,
  start: v.union([v.literal(NO_CELL), WHOLE_NUMBER]),
  /** Three tiles to a character from `@` to `Z`: they are its digits in base 3, lowest first. */
  tiles: v.pipe(v.string(), v.regex(/^[@-Z]*$/)),
  /** A digit for each cell. A maze without kelp has none. */
  costs: v.optional(v.pipe(v.string(), v.regex(/^[1-9]*$/))),
});
type PackedMaze = v.InferOutput<typeof FIELDS>;

export const PACKED_MAZE = v.pipe(
  FIELDS,
  v.rawCheck(({ dataset }) => dataset.typed && requireSizeWithinLimits(dataset.value.width, dataset.value.height)),
  v.check(({ width, height, tiles }) => tiles.length === Math.ceil((width * height) / 3)),
  v.check(({ width, height, costs }) => costs === undefined || costs.length === width * height),
  v.transform(unpack),
  v.check(({ start, tiles }) => start === NO_CELL || (tiles[start] ?? WALL) !== WALL),
);

const FIRST_CODE = '@'.charCodeAt(0);
const ZERO_CODE = '0'.charCodeAt(0);

const packedMazes = new WeakMap<MazeDraft, PackedMaze>();
const stamps = new WeakMap<MazeDraft, string>();

/** The result is kept, since work is saved far more often than its maze changes. */
export function packMaze(maze: MazeDraft): PackedMaze {
  const packed = packedMazes.get(maze) ?? pack(maze);
  packedMazes.set(maze, packed);
  return packed;
}

function pack({ width, height, start, tiles, costs }: MazeDraft): PackedMaze {
  const codes = new Uint8Array(Math.ceil(tiles.length / 3));
  for (let i = 0, cell = 0; i < codes.length; i++, cell += 3) {
    codes[i] = FIRST_CODE + (tiles[cell] as number) + 3 * (tiles[cell + 1] ?? 0) + 9 * (tiles[cell + 2] ?? 0);
  }
  const packed = { width, height, start, tiles: new TextDecoder().decode(codes) };
  return costs ? { ...packed, costs: new TextDecoder().decode(costs.map((cost) => ZERO_CODE + cost)) } : packed;
}

function unpack({ width, height, start, tiles: text, costs }: PackedMaze): MazeDraft {
  const tiles = new Uint8Array(width * height);
  for (let i = 0, cell = 0; i < text.length; i++, cell += 3) {
    const digits = text.charCodeAt(i) - FIRST_CODE;
    // A typed array ignores the writes that fall past its end.
    tiles[cell] = digits % 3;
    tiles[cell + 1] = Math.floor(digits / 3) % 3;
    tiles[cell + 2] = Math.floor(digits / 9);
  }
  if (costs === undefined) return { width, height, start, tiles };
  return tidyKelp({
    width,
    height,
    start,
    tiles,
    costs: new TextEncoder().encode(costs).map((code) => code - ZERO_CODE),
  });
}

/** A short text that identifies this maze. */
export function stampOf(maze: MazeDraft): string {
  const { width, height, start, tiles, costs } = maze;
  const stamp = stamps.get(maze) ?? `${width}x${height}-${start}-${checksumOf(tiles)}${costs ? checksumOf(costs) : ''}`;
  stamps.set(maze, stamp);
  return stamp;
}
