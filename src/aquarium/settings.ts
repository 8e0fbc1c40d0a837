import { requireSeed } from '../grid/random.ts';
import type { Maze } from '../maze/maze.ts';
import { ALGORITHMS, type SearchSettings } from '../searches/catalogue.ts';
import { ORDERS } from '../searches/search.ts';
import { formatNumber, quote } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import { DEFAULT_SHARKS, mostSharks } from './sharks.ts';

/** With the maze, these decide a whole run. */
export interface RunSettings extends SearchSettings {
  /** The default is 3, or as many as fit. */
  readonly sharks: number;
  /** Where all chance comes from. The default is 1. */
  readonly seed: number;
}

export const DEFAULT_SETTINGS: RunSettings = {
  algorithm: 'dfs',
  teleport: false,
  order: 'WENS',
  sharks: DEFAULT_SHARKS,
  seed: 1,
};

/**
 * Fills in the defaults.
 * @throws InputError if a setting is not allowed, or not on this maze.
 */
export function settingsFor(maze: Maze, options: Partial<RunSettings> = {}): RunSettings {
  const { algorithm = DEFAULT_SETTINGS.algorithm, teleport = false, seed = DEFAULT_SETTINGS.seed } = options;
  const order = String(options.order ?? DEFAULT_SETTINGS.order).toUpperCase();
  const most = mostSharks(maze);
  const sharks = options.sharks ?? Math.min(DEFAULT_SHARKS, most);

  if (!ALGORITHMS.includes(algorithm)) {
    throw new InputError(`There is no search called ${quote(String(algorithm))}. Use ${ALGORITHMS.join(', ')}.`);
  }
  if (!ORDERS.includes(order)) {
    throw new InputError(`The order ${quote(order)} must have each of W, E, N and S once, as in WENS.`);
  }
  if (!Number.isInteger(sharks) || sharks < 0 || sharks > most) {
    throw new InputError(`The number of sharks must be from 0 to ${formatNumber(most)}, the most that fit this maze.`);
  }
  requireSeed(seed);
  return { algorithm, teleport: Boolean(teleport), order, sharks, seed };
}
