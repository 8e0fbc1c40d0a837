import { borderCells } from '../border.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import { EXIT, KELP_COSTS, WALL, WATER_COST } from '../maze.ts';
import { countBytes, translateBytes } from './bytes.ts';
import type { ParsedMaze } from './parsed-maze.ts';
import { sum } from './tally.ts';

const [NEWLINE, SPACE, X, S, E, ZERO] = [0x0a, 0x20, 0x58, 0x53, 0x45, 0x30];
const TILES = Uint8Array.from({ length: 256 }, (_, byte) => (byte === X ? WALL : byte === E ? EXIT : 0));
const COSTS = Uint8Array.from({ length: 256 }, (_, byte) =>
  KELP_COSTS.includes(byte - ZERO) ? byte - ZERO : WATER_COST,
);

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
  const counts = countBytes(codes);
  const { [SPACE]: spaces = 0, [X]: walls = 0, [S]: starts, [E]: exits = 0 } = counts;
  const kelp = sum(KELP_COSTS.map((cost) => counts[ZERO + cost] as number));
  if (starts !== 1 || exits === 0 || spaces + walls + starts + exits + kelp < codes.length) return undefined;
  requireSizeWithinLimits(width, height);
  if (borderCells({ width, height }).some((cell) => codes[cell] !== X)) return undefined;
  const costs = kelp > 0 ? translateBytes(codes, COSTS) : undefined;
  const draft = { width, height, tiles: translateBytes(codes, TILES), start: codes.indexOf(S), costs };
  return { draft, format: 'aquarium', notes: [] };
}
