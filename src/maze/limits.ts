import { formatNumber } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';

const MAX_CELLS = 5_000_000;
export const MAX_SIDE = 16_384;
export const MAX_FILE_BYTES = 32 * 1024 * 1024;
export const MAX_PNG_PIXELS = 25_000_000;

/** @throws InputError that names the limit, if a maze of this size is past one. */
export function requireSizeWithinLimits(width: number, height: number): void {
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_CELLS) return;
  const size = `${formatNumber(width)} × ${formatNumber(height)}`;
  const limit =
    Math.max(width, height) > MAX_SIDE ? `${formatNumber(MAX_SIDE)} cells a side` : `${formatNumber(MAX_CELLS)} cells`;
  throw new InputError(`The maze is ${size}, and the limit is ${limit}.`);
}
