import { formatNumber } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';

/** Seeds are the whole numbers from 0 to this. */
export const MAX_SEED = 2 ** 32 - 1;

/** @throws InputError if it is no seed. */
export function requireSeed(seed: number): void {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new InputError(`The seed must be a whole number from 0 to ${formatNumber(MAX_SEED)}.`);
  }
}

/** 32 well-mixed bits from two integers. Integer arithmetic only, so every JavaScript engine agrees. */
export function hash(a: number, b: number): number {
  return scramble(scramble(a) + Math.imul(b + 1, 0x9e3779b9));
}

/** The finishing step of MurmurHash3: each bit of the input flips about half the bits of the output. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A random number generator. The same seed gives the same numbers. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: number) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return hash(this.seed, this.draws++) / 2 ** 32;
  }

  /** A whole number from 0 to `limit` − 1. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }
}
