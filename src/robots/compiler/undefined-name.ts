import { shorten } from '../../text/plain.ts';
import { didYouMean } from '../../text/suggest.ts';

/** Other robots have these built in, so they are what learners try first. */
const TURNS: readonly (readonly [name: RegExp, leftTurns: number])[] = [
  [/^(turn[-_]?)?right$/i, 3],
  [/^turn[-_]?(a?round|back)$/i, 2],
];

/**
 * The end of the message about a name that is not defined, space included: the word that was meant, or else how to
 * define it. `howToDefine` gets the number of left turns if the name is that of a turn.
 */
export function adviceOnUndefined(
  name: string,
  known: Iterable<string>,
  howToDefine: (name: string, leftTurns: number | undefined) => string,
): string {
  const leftTurns = TURNS.find(([turn]) => turn.test(name))?.[1];
  // To suggest the opposite turn would mislead.
  const candidates = [...known].filter((word) => leftTurns === undefined || word !== 'turnleft');
  return didYouMean(name, candidates) || ` ${howToDefine(shorten(name, 40), leftTurns)}`;
}
