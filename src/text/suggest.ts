import editDistance from 'damerau-levenshtein';
import { quote } from './plain.ts';

/** Longer words are not compared, which keeps the search quick whatever the input. */
const LONGEST_WORD = 64;

/** The candidate that `word` is most likely a typo for, if any is near. Of equals, the first wins. */
export function nearestWord(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  let nearest: string | undefined;
  let fewestEdits = Math.min(3, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) >= fewestEdits) continue;
    const edits = editDistance(word.toLowerCase(), candidate.toLowerCase()).steps;
    if (edits < fewestEdits) [nearest, fewestEdits] = [candidate, edits];
  }
  return nearest;
}

/** A sentence to end a message with, space included, or nothing if no candidate is near. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const nearest = nearestWord(word, candidates);
  return nearest === undefined ? '' : ` Did you mean ${quote(nearest)}?`;
}
