import { ALGORITHM_NAMES, type SearchSettings } from '../../aquarium/settings.ts';
import { isCheckable } from '../../checking/judge.ts';

/** As in `depth-first, smooth backtracking, order WENS`. */
export function nameSearch({ algorithm, teleport, order }: SearchSettings): string {
  return `${ALGORITHM_NAMES[algorithm].toLowerCase()}, ${teleport ? 'teleporting' : 'smooth backtracking'}, order ${order}`;
}

/** These settings if a trace can be checked against them, else the nearest that will do. */
export function nearestCheckable({ algorithm, teleport, order }: SearchSettings): SearchSettings {
  const search = { algorithm, teleport, order };
  if (isCheckable(search)) return search;
  return algorithm === 'bfs' ? { ...search, teleport: true } : { ...search, algorithm: 'dfs' };
}
