import type { Section } from './contents.ts';

/** How much text stands before and after the word that was found. */
const [BEFORE, AFTER] = [50, 110];
/** A word in a heading counts as this many in the text. */
const HEADING_WEIGHT = 10;

export interface Match {
  readonly section: Section;
  readonly excerpt: readonly [before: string, found: string, after: string];
}

/** The sections that have every word of the query, the best first. */
export function search(sections: readonly Section[], query: string): Match[] {
  const words = query.toLowerCase().match(/\S+/g) ?? [];
  const phrase = words.join(' ');
  const countIn = (text: string, word: string): number => text.toLowerCase().split(word).length - 1;
  return sections
    .flatMap((section) => {
      const scoreOf = (word: string): number =>
        HEADING_WEIGHT * countIn(section.heading, word) + countIn(section.text, word);
      const ofWords = words.reduce((product, word) => product * scoreOf(word), 1);
      return phrase !== '' && ofWords > 0 ? { section, ofPhrase: scoreOf(phrase), ofWords } : [];
    })
    .sort((a, b) => b.ofPhrase - a.ofPhrase || b.ofWords - a.ofWords)
    .map(({ section }) => ({ section, excerpt: excerptOf(section.text, [phrase, ...words]) }));
}

function excerptOf(text: string, words: readonly string[]): Match['excerpt'] {
  const lower = text.toLowerCase();
  const word = words.find((each) => lower.includes(each)) ?? '';
  const start = lower.indexOf(word);
  const end = start + word.length;
  const [before, after] = [text.slice(0, start), text.slice(end)];
  return [
    before.length > BEFORE ? before.slice(-BEFORE).replace(/^\S*/, '…') : before,
    text.slice(start, end),
    after.length > AFTER ? after.slice(0, AFTER).replace(/\S*$/, '…') : after,
  ];
}
