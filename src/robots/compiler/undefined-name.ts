import { quote, shorten } from '../../text/plain.ts';
import { intendedWord } from './intended-word.ts';
import { failAt } from './scanner.ts';
import type { TokenReader } from './token-reader.ts';

/** Other robots have these built in, so they are what learners try first. */
const TURNS: readonly (readonly [name: RegExp, leftTurns: number])[] = [
  [/^(turn[-_ ]?)?right$/i, 3],
  [/^turn[-_ ]?(a?round|back)$/i, 2],
];

const leftTurnsOf = (name: string): number | undefined => TURNS.find(([turn]) => turn.test(name))?.[1];

/**
 * Reports that the next token is a name that is not defined, with the word that was meant, or else how to define it.
 * `howToDefine` gets the number of left turns if the name is that of a turn.
 */
export function failAtUndefined(
  tokens: TokenReader,
  expected: string,
  known: readonly string[],
  howToDefine: (name: string, leftTurns: number | undefined) => string,
): never {
  tokens.failAtSplitWord();
  const word = tokens.peek();
  const twoWords = `${word.text} ${tokens.peek(1).text}`;
  const written = leftTurnsOf(twoWords) === undefined ? word.text : twoWords;
  const [name, leftTurns] = [written.replace(' ', ''), leftTurnsOf(written)];
  // To suggest the opposite turn would mislead.
  const candidates = known.filter((each) => leftTurns === undefined || each !== 'turnleft');
  const meant = intendedWord(name, candidates);
  const advice = meant === undefined ? howToDefine(shorten(name, 40), leftTurns) : `Did you mean ${quote(meant)}?`;
  return failAt(word, `Expected ${expected}, but ${quote(written)} is not defined. ${advice}`);
}
