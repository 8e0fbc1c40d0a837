import { STATES, type State } from '../../../replay/state.ts';

/** What the editions of the course call each state. */
const STATE_NAMES: ReadonlyMap<string, State> = new Map([
  ...STATES.map((state) => [state, state] as const),
  ['LOOK', 'LOOKING'],
  ['BACKTRACKING', 'BACKTRACK'],
  ['NOEXIT', 'STUCK'],
  ['EXIT', 'FREEDOM'],
  ['FOUNDEXIT', 'FREEDOM'],
]);
const SHORTEST_ABBREVIATION = 4;

/** The state that a word names. If it does so only loosely, as `FREEDOM!` and `BACK` do, `label` is the word. */
export function readState(word: string): { state?: State; label?: string } {
  const name = word.toUpperCase().replace(/[ _-]/g, '');
  const exact = STATE_NAMES.get(name);
  if (exact !== undefined) return { state: exact };
  const bare = name.replace(/[!?.]+$/, '');
  const isShortFor = (state: State): boolean => bare.length >= SHORTEST_ABBREVIATION && state.startsWith(bare);
  return { state: STATE_NAMES.get(bare) ?? STATES.find(isShortFor), label: word };
}
