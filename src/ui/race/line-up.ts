import { type LaneConfig, MAX_LANES, MIN_LANES } from '../../aquarium/race.ts';
import { letterOf } from '../../aquarium/race-summary.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import { type Algorithm, SEARCHES } from '../../searches/catalog.ts';
import { ALGORITHM_CHOICES, DIAGONALS_HINT } from '../aquarium/run-settings.ts';
import type { Setting, SettingsPane } from '../widgets/settings-pane.ts';

/** What runs in each lane. */
export type LineUp = readonly LaneConfig[];

/** Teleporting, every lane pops one cell a tick, so they differ only in which cell. */
const teleporting = (...algorithms: Algorithm[]): LineUp =>
  algorithms.map((algorithm) => ({ algorithm, teleport: true }));

export const STACK_AND_QUEUE = teleporting('dfs', 'bfs');
const FOUR_SEARCHES = teleporting('dfs', 'bfs', 'greedy', 'astar');
const PRESETS = new Map<string, LineUp>([
  ['Stack vs. queue', STACK_AND_QUEUE],
  ['Both modes', [{ algorithm: 'dfs', teleport: false }, ...teleporting('dfs')]],
  ['Greedy vs. A*', teleporting('greedy', 'astar')],
  ['Four searches', FOUR_SEARCHES],
  ['Stack vs. recursion', teleporting('dfs', 'recursive')],
  ['Short vs. cheap', teleporting('bfs', 'dijkstra', 'astar')],
  ['First meeting', teleporting('dijkstra', 'bidirectional')],
  ['A* vs. jump points', [{ algorithm: 'astar', teleport: true, diagonal: true }, ...teleporting('jps')]],
]);
/**
 * The example maze that shows each line-up best. It takes the place of another example, but never of the user's maze.
 */
const LESSON_MAZES = new Map([
  ['Stack vs. recursion', 'open_room.txt'],
  ['Short vs. cheap', 'kelp_forest.txt'],
  ['First meeting', 'first_meeting.txt'],
  ['A* vs. jump points', 'open_sea.txt'],
]);
const CUSTOM = 'Custom';

const LANE_COUNTS = [MIN_LANES, 3, MAX_LANES].map((count) => [count, String(count)] as const);
const MODES = [
  ['smooth', 'Smooth'],
  ['teleport', 'Teleporting'],
] as const;

export function addLineUpSettings(pane: SettingsPane, session: AquariumSession, { get, set }: Setting<LineUp>): void {
  const folder = pane.folder('Lanes');
  const presetName = (): string =>
    [...PRESETS].find(([, lineUp]) => JSON.stringify(lineUp) === JSON.stringify(get()))?.[0] ?? CUSTOM;
  folder.choice(
    'Lineup',
    'A ready-made set of searches that are worth comparing.',
    () => [...new Set([...PRESETS.keys(), presetName()])].map((name) => [name, name]),
    {
      get: presetName,
      set(name: string): void {
        const example = LESSON_MAZES.get(name);
        if (example !== undefined && session.isExample) session.openExample(example);
        set(PRESETS.get(name) ?? get());
      },
    },
  );
  folder.choice('Lanes', 'How many searches run side by side.', LANE_COUNTS, {
    get: () => get().length,
    set(count: number): void {
      const unused = FOUR_SEARCHES.filter(({ algorithm }) => !get().some((config) => config.algorithm === algorithm));
      set([...get(), ...unused].slice(0, count));
    },
  });

  for (const [index, fallback] of FOUR_SEARCHES.entries()) {
    const config = (): LaneConfig => get()[index] ?? fallback;
    const change = (changes: Partial<LaneConfig>): void =>
      set(get().with(index, normalizeLane({ ...config(), ...changes })));
    const controls = [
      folder.choice(`Search ${letterOf(index)}`, 'The search that runs in this lane.', ALGORITHM_CHOICES, {
        get: () => config().algorithm,
        set: (algorithm) => change({ algorithm }),
      }),
      folder.choice(
        `Mode ${letterOf(index)}`,
        'Smooth swims back one cell at a time. Teleporting jumps straight to the next cell to explore.',
        MODES,
        {
          get: () => (config().teleport ? 'teleport' : 'smooth'),
          set: (mode) => change({ teleport: mode === 'teleport' }),
        },
      ),
    ];
    pane.showWhile(() => index < get().length, ...controls);
    const diagonals = folder.toggle(`Diagonals ${letterOf(index)}`, DIAGONALS_HINT, {
      get: () => config().diagonal === true,
      set: (diagonal) => change({ diagonal }),
    });
    pane.showWhile(() => index < get().length && SEARCHES[config().algorithm].diagonals === 'optional', diagonals);
  }
}

/** Diagonals are named only where they are a choice and are on, so that equal line-ups are written alike. */
export function normalizeLane({ algorithm, teleport, diagonal }: LaneConfig): LaneConfig {
  return { algorithm, teleport, ...(diagonal && SEARCHES[algorithm].diagonals === 'optional' && { diagonal }) };
}
