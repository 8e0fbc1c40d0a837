import { type Entrant, FEWEST_LANES, MOST_LANES } from '../../aquarium/race.ts';
import { letterOf } from '../../aquarium/race-commentary.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import { type Algorithm, SEARCHES } from '../../searches/catalogue.ts';
import { ALGORITHM_CHOICES } from '../aquarium/run-settings.ts';
import type { Setting, SettingsPane } from '../widgets/settings-pane.ts';

/** What runs in each lane. */
export type LineUp = readonly Entrant[];

/** Teleporting, every lane pops one cell a tick, so they differ only in which cell. */
const teleporting = (...algorithms: Algorithm[]): LineUp =>
  algorithms.map((algorithm) => ({ algorithm, teleport: true }));

export const STACK_AND_QUEUE = teleporting('dfs', 'bfs');
const FOUR_SEARCHES = teleporting('dfs', 'bfs', 'greedy', 'astar');
const PRESETS = new Map<string, LineUp>([
  ['Stack v queue', STACK_AND_QUEUE],
  ['Both modes', [{ algorithm: 'dfs', teleport: false }, ...teleporting('dfs')]],
  ['Greedy v A*', teleporting('greedy', 'astar')],
  ['Four searches', FOUR_SEARCHES],
  ['Stack v recursion', teleporting('dfs', 'recursive')],
  ['Short v cheap', teleporting('bfs', 'dijkstra', 'astar')],
  ['First meeting', teleporting('dijkstra', 'bidirectional')],
  ['A* v jump points', [{ algorithm: 'astar', teleport: true, diagonal: true }, ...teleporting('jps')]],
]);
/** The example that makes a line-up's point. It takes the place of another example, but never of the user's maze. */
const LESSON_MAZES = new Map([
  ['Stack v recursion', 'open_room.txt'],
  ['Short v cheap', 'kelp_forest.txt'],
  ['First meeting', 'first_meeting.txt'],
  ['A* v jump points', 'open_sea.txt'],
]);
const CUSTOM = 'Your own';

const LANE_COUNTS = [FEWEST_LANES, 3, MOST_LANES].map((count) => [count, String(count)] as const);
const MODES = [
  ['smooth', 'Smooth'],
  ['teleport', 'Teleporting'],
] as const;

export function addLineUpSettings(pane: SettingsPane, session: AquariumSession, { get, set }: Setting<LineUp>): void {
  const folder = pane.folder('Lanes');
  const presetName = (): string =>
    [...PRESETS].find(([, lineUp]) => JSON.stringify(lineUp) === JSON.stringify(get()))?.[0] ?? CUSTOM;
  folder.choice('Line-up', () => [...new Set([...PRESETS.keys(), presetName()])].map((name) => [name, name]), {
    get: presetName,
    set(name: string): void {
      const example = LESSON_MAZES.get(name);
      if (example !== undefined && session.isExample) session.openExample(example);
      set(PRESETS.get(name) ?? get());
    },
  });
  folder.choice('Lanes', LANE_COUNTS, {
    get: () => get().length,
    set(count: number): void {
      const unused = FOUR_SEARCHES.filter(({ algorithm }) => !get().some((entrant) => entrant.algorithm === algorithm));
      set([...get(), ...unused].slice(0, count));
    },
  });

  for (const [index, standIn] of FOUR_SEARCHES.entries()) {
    const entrant = (): Entrant => get()[index] ?? standIn;
    const change = (changes: Partial<Entrant>): void =>
      set(get().with(index, normalizeLane({ ...entrant(), ...changes })));
    const controls = [
      folder.choice(`Search ${letterOf(index)}`, ALGORITHM_CHOICES, {
        get: () => entrant().algorithm,
        set: (algorithm) => change({ algorithm }),
      }),
      folder.choice(`Mode ${letterOf(index)}`, MODES, {
        get: () => (entrant().teleport ? 'teleport' : 'smooth'),
        set: (mode) => change({ teleport: mode === 'teleport' }),
      }),
    ];
    pane.showWhile(() => index < get().length, ...controls);
    const diagonals = folder.toggle(`Diagonals ${letterOf(index)}`, {
      get: () => entrant().diagonal === true,
      set: (diagonal) => change({ diagonal }),
    });
    pane.showWhile(() => index < get().length && SEARCHES[entrant().algorithm].diagonals === 'optional', diagonals);
  }
}

/** Diagonals are named only where they are a choice and are on, so that equal line-ups are written alike. */
export function normalizeLane({ algorithm, teleport, diagonal }: Entrant): Entrant {
  return { algorithm, teleport, ...(diagonal && SEARCHES[algorithm].diagonals === 'optional' && { diagonal }) };
}
