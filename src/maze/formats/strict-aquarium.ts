import { borderCells } from '../border.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import { EXIT, WALL } from '../maze.ts';
import { countBytes, translateBytes } from './bytes.ts';
import type { ParsedMaze } from './parsed-maze.ts';

const [NEWLINE, SPACE, X, S, E] = [0x0a, 0x20, 0x58, 0x53, 0x45];
const TILES = Uint8Array.from({ length: 256 }, (_, byte) => (byte === X ? WALL : byte === E ? EXIT : 0));

/** A short cut for files exactly as the course wants them, as most large ones are. Undefined for anything else. */
export function readStrictAquarium(bytes: Uint8Array): ParsedMaze | undefined {
  const width = bytes.indexOf(NEWLINE);
  const height = bytes.length / (width + 1);
  if (width < 3 || !Number.isInteger(height) || bytes[0] !== X) return undefined;
  const codes = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++, at += width + 1) {
    if (bytes[at + width] !== NEWLINE) return undefined;
    codes.set(bytes.subarray(at, at + width), y * width);
  }
  const { [SPACE]: spaces = 0, [X]: walls = 0, [S]: starts, [E]: exits = 0 } = countBytes(codes);
  if (starts !== 1 || exits === 0 || spaces + walls + starts + exits < codes.length) return undefined;
  requireSizeWithinLimits(width, height);
  if (borderCells({ width, height }).some((cell) => codes[cell] !== X)) return undefined;
  const draft = { width, height, tiles: translateBytes(codes, TILES), start: codes.indexOf(S) };
  return { draft, format: 'aquarium', notes: [] };
}
