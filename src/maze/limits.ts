import { formatNumber } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';

export const MAX_CELLS = 5_000_000;
export const MAX_SIDE = 16_384;
export const MAX_FILE_BYTES = 32 * 1024 * 1024;
export const MAX_PNG_PIXELS = 25_000_000;

/** @throws InputError that names the limit, if a maze of this size is past one. */
export function requireSizeWithinLimits(width: number, height: number): void {
  const size = `${formatNumber(width)} × ${formatNumber(height)}`;
  if (Math.max(width, height) > MAX_SIDE) {
    throw new InputError(`The maze is ${size}, and the limit is ${formatNumber(MAX_SIDE)} cells a side.`);
  }
  if (width * height > MAX_CELLS) {
    throw new InputError(`The maze is ${size}, and the limit is ${formatNumber(MAX_CELLS)} cells.`);
  }
}
