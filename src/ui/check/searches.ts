import { DEFAULT_SETTINGS } from '../../aquarium/settings.ts';
import { SEARCHES, type SearchSettings } from '../../searches/catalog.ts';

export const DEFAULT_SEARCH: SearchSettings = searchOf(DEFAULT_SETTINGS);

export function searchOf({ algorithm, teleport, order, diagonal = false }: SearchSettings): SearchSettings {
  return { algorithm, teleport, order, diagonal };
}

/** As in `depth-first, smooth backtracking, order WENS`. */
export function nameSearch({ algorithm, teleport, order, diagonal }: SearchSettings): string {
  return `${SEARCHES[algorithm].name.toLowerCase()}, ${teleport ? 'teleporting' : 'smooth backtracking'}, order ${order}${diagonal ? ', diagonals' : ''}`;
}

/** Only the parts of the search's name that the other's lacks. Empty if they are the same. */
export function nameChanges(search: SearchSettings, other: SearchSettings): string {
  const present = nameSearch(other).split(', ');
  const lacking = other.diagonal && !search.diagonal ? ['no diagonals'] : [];
  return [...nameSearch(search).split(', '), ...lacking].filter((part) => !present.includes(part)).join(', ');
}
