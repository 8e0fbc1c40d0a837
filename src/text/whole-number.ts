import { plainDashes } from './typography.ts';

/** Digits, bare or in threes. A point never groups them here, since `1.000` could as well be one. */
const WHOLE_NUMBER = /^[+-]?(?:\d+|[1-9]\d{0,2}([,'’_\s])\d{3}(?:\1\d{3})*)(?:e\+?\d+)?$/i;

/** A whole number as people type it: `1,001`, `20 000`, `007` or `1e6`. Undefined for anything else. */
export function readWholeNumber(typed: string): number | undefined {
  const text = plainDashes(typed.normalize('NFKC')).trim();
  const value = WHOLE_NUMBER.test(text) ? Number(text.replace(/[,'’_\s]/g, '')) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}
