import { isCheckable } from '../../checking/judge.ts';
import { SEARCHES, type SearchSettings } from '../../searches/catalogue.ts';

/** As in `depth-first, smooth backtracking, order WENS`. */
export function nameSearch({ algorithm, teleport, order }: SearchSettings): string {
  return `${SEARCHES[algorithm].name.toLowerCase()}, ${teleport ? 'teleporting' : 'smooth backtracking'}, order ${order}`;
}

/** These settings if a trace can be checked against them, else the nearest that will do. */
export function nearestCheckable({ algorithm, teleport, order }: SearchSettings): SearchSettings {
  const search = { algorithm, teleport, order };
  if (isCheckable(search)) return search;
  return algorithm === 'bfs' ? { ...search, teleport: true } : { ...search, algorithm: 'dfs' };
}
