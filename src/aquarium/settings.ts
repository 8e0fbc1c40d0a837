import { requireSeed } from '../grid/random.ts';
import type { Maze } from '../maze/maze.ts';
import { ALGORITHMS, type Algorithm, PAGE_ALGORITHMS, SEARCHES, type SearchSettings } from '../searches/catalog.ts';
import { ORDERS } from '../searches/search.ts';
import { formatNumber, joinWithAnd, quote } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import { DEFAULT_SHARKS, maxSharks } from './sharks.ts';

/** With the maze, these decide a whole run. */
export interface RunSettings extends SearchSettings {
  /** The default is 3, or as many as fit. */
  readonly sharks: number;
  /** The seed for the sharks' random moves. The default is 1. */
  readonly seed: number;
}

export const DEFAULT_SETTINGS: RunSettings = {
  algorithm: 'dfs',
  teleport: false,
  order: 'WENS',
  sharks: DEFAULT_SHARKS,
  seed: 1,
};

const KELP_FALLBACK: Algorithm = 'astar';

/**
 * Fills in the defaults.
 * @throws InputError if a setting is not allowed, or not on this maze.
 */
export function settingsFor(maze: Maze, options: Partial<RunSettings> = {}, offered = ALGORITHMS): RunSettings {
  const { algorithm = DEFAULT_SETTINGS.algorithm, teleport = false, seed = DEFAULT_SETTINGS.seed } = options;
  const order = String(options.order ?? DEFAULT_SETTINGS.order).toUpperCase();
  const most = maxSharks(maze);
  const sharks = options.sharks ?? Math.min(DEFAULT_SHARKS, most);

  if (!offered.includes(algorithm)) {
    throw new InputError(`There is no search called ${quote(String(algorithm))}. Use ${ALGORITHMS.join(', ')}.`);
  }
  if (!ORDERS.includes(order)) {
    throw new InputError(`The order ${quote(order)} must have each of W, E, N and S once, as in WENS.`);
  }
  if (!Number.isInteger(sharks) || sharks < 0 || sharks > most) {
    throw new InputError(`The number of sharks must be from 0 to ${formatNumber(most)}, the most that fit this maze.`);
  }
  requireSeed(seed);
  const { diagonals, refusesKelp } = SEARCHES[algorithm];
  // In the page a search is chosen by its name, and in the command and the library by its id.
  const nameOf = (id: Algorithm): string => (offered === PAGE_ALGORITHMS ? SEARCHES[id].name : id);
  if (options.diagonal && diagonals === 'never') {
    const able = joinWithAnd(ALGORITHMS.filter((each) => SEARCHES[each].diagonals !== 'never').map(nameOf));
    throw new InputError(
      `The search ${quote(nameOf(algorithm))} is four-way, so it cannot move diagonally. The ones that can are ${able}.`,
    );
  }
  if (maze.hasKelp && refusesKelp) {
    const instead = `Use ${nameOf(KELP_FALLBACK)}, or a maze without kelp.`;
    throw new InputError(
      `The search ${quote(nameOf(algorithm))} cannot go through kelp, because ${refusesKelp}. ${instead}`,
    );
  }
  const diagonal = Boolean(options.diagonal) || diagonals === 'always';
  // Left out when it is off, so that such a run is stored as it always was.
  return { algorithm, teleport: Boolean(teleport), order, ...(diagonal && { diagonal }), sharks, seed };
}

/**
 * The closest settings that work on this maze. In the page, picking another search or maze should never cause
 * an error, so this adjusts what `settingsFor` would refuse.
 */
export function adaptToMaze<T extends Pick<SearchSettings, 'algorithm' | 'diagonal'>>(maze: Maze, wanted: T): T {
  const { diagonals, refusesKelp } = SEARCHES[wanted.algorithm] ?? {};
  const diagonal = diagonals === 'always' || (diagonals === 'optional' && wanted.diagonal === true);
  return { ...wanted, diagonal, algorithm: refusesKelp && maze.hasKelp ? KELP_FALLBACK : wanted.algorithm };
}

/** What to say when `adaptToMaze` has changed this search for another. */
export function explainFallback(algorithm: Algorithm): string {
  const { name, refusesKelp } = SEARCHES[algorithm];
  return `The search ${quote(name)} cannot go through kelp, because ${refusesKelp}. ${SEARCHES[KELP_FALLBACK].name} runs instead.`;
}
