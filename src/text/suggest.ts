import { quote } from './plain.ts';

/** Longer words are not compared, which keeps the search quick whatever the input. */
const LONGEST_WORD = 64;

/** The candidate that `word` is most likely a slip for, if any is near. Of equals, the first wins. */
export function nearestWord(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  let nearest: string | undefined;
  let fewestSlips = Math.min(3, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) >= fewestSlips) continue;
    const slips = countSlips(word.toLowerCase(), candidate.toLowerCase());
    if (slips < fewestSlips) [nearest, fewestSlips] = [candidate, slips];
  }
  return nearest;
}

/** A sentence to end a message with, space included, or nothing if no candidate is near. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const nearest = nearestWord(word, candidates);
  return nearest === undefined ? '' : ` Did you mean ${quote(nearest)}?`;
}

/** The edit distance, where a slip adds, drops or changes a letter, or swaps two neighbours. */
function countSlips(a: string, b: string): number {
  let twoRowsUp: number[] = [];
  let rowAbove = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = (rowAbove[j - 1] as number) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? (twoRowsUp[j - 2] as number) + 1 : changed;
      row.push(Math.min(changed, swapped, (rowAbove[j] as number) + 1, (row[j - 1] as number) + 1));
    }
    [twoRowsUp, rowAbove] = [rowAbove, row];
  }
  return rowAbove[b.length] as number;
}
