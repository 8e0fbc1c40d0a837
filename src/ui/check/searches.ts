import { DEFAULT_SETTINGS } from '../../aquarium/settings.ts';
import { SEARCHES, type SearchSettings } from '../../searches/catalogue.ts';

export const DEFAULT_RULES: SearchSettings = searchOf(DEFAULT_SETTINGS);

export function searchOf({ algorithm, teleport, order }: SearchSettings): SearchSettings {
  return { algorithm, teleport, order };
}

/** As in `depth-first, smooth backtracking, order WENS`. */
export function nameSearch({ algorithm, teleport, order }: SearchSettings): string {
  return `${SEARCHES[algorithm].name.toLowerCase()}, ${teleport ? 'teleporting' : 'smooth backtracking'}, order ${order}`;
}

/** Only the parts of the search's name that the other's lacks. Empty if they are the same. */
export function nameChanges(search: SearchSettings, other: SearchSettings): string {
  const present = nameSearch(other).split(', ');
  return nameSearch(search)
    .split(', ')
    .filter((part) => !present.includes(part))
    .join(', ');
}
