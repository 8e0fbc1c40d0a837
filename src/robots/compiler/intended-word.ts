import { nearestWord } from '../../text/suggest.ts';
import type { Token } from './scanner.ts';

/** Each line has the words that various robots and programming languages use for one thing, as `lettersOf` has them. */
const SYNONYMS = [
  'iterate repeat for loop',
  'definenewinstruction def function procedure void defineinstruction',
  'else elif elsif elseif otherwise',
  'end endif endwhile enditerate endrepeat',
  'move forward moveforward goforward',
  'turnleft left',
  'turnright right',
  'pickbeeper pick pickup pickupbeeper takebeeper getbeeper',
  'putbeeper put putdown putdownbeeper dropbeeper placebeeper',
  'turnoff stop halt exit quit shutoff',
  'print report println',
  'nexttoabeeper nexttobeeper beeperspresent beeperpresent onbeeper',
  'notnexttoabeeper notnexttobeeper nobeeperspresent nobeeperpresent',
  'anybeepersinbeeperbag beepersinbag anybeepersinbag',
  'nobeepersinbeeperbag nobeepersinbag nobeeperinbag',
].map((line) => line.split(' '));

/** The longest is `not-next-to-a-beeper`, where a dash may be a token too. */
const MOST_PARTS = 9;

function lettersOf(word: string): string {
  return word.toLowerCase().replace(/[-_]/g, '');
}

/** Finds the candidate that is the same word but for case, dashes and underscores, or else a synonym. */
function equivalentsAmong(candidates: readonly string[]): (written: string) => string | undefined {
  const byLetters = new Map(candidates.map((word) => [lettersOf(word), word]));
  return (written) => {
    const letters = lettersOf(written);
    const synonyms = SYNONYMS.find((words) => words.includes(letters)) ?? [];
    return [letters, ...synonyms].map((each) => byLetters.get(each)).find(Boolean);
  };
}

/** The candidate that was meant, if the word is another spelling of it, another language's word for it, or a typo. */
export function intendedWord(written: string, candidates: Iterable<string>): string | undefined {
  const others = [...candidates].filter((word) => word !== written);
  return equivalentsAmong(others)(written) ?? nearestWord(written, others);
}

/** The longest run of tokens around the one at `index` that is one of the words in parts, as in `turn left`. */
export function findSplitWord(
  tokens: readonly Token[],
  index: number,
  words: readonly string[],
): { parts: readonly Token[]; word: string } | undefined {
  const equivalentOf = equivalentsAmong(words);
  const isPart = ({ kind, key, line }: Token): boolean =>
    (kind === 'word' || key === '-') && line === tokens[index]?.line;
  for (let length = MOST_PARTS; length > 1; length--) {
    for (let start = Math.max(0, index - length + 1); start <= index; start++) {
      const parts = tokens.slice(start, start + length);
      if (parts.length < length || !parts.every(isPart) || parts[0]?.key === '-' || parts.at(-1)?.key === '-') continue;
      const word = equivalentOf(parts.map(({ key }) => key).join(''));
      if (word !== undefined) return { parts, word };
    }
  }
  return undefined;
}
