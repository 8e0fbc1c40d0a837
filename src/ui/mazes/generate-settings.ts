import { MAX_SEED } from '../../grid/random.ts';
import type { GeneratorOptions } from '../../maze/generators/generate-maze.ts';
import { MAZE_KINDS, type MazeKind } from '../../maze/generators/kinds.ts';
import { browserStore } from '../documents/web-storage.ts';
import type { Setting, SettingsPane } from '../widgets/settings-pane.ts';
import type { Shared } from './shared.ts';

type Options = Required<GeneratorOptions>;

const KIND_CHOICES = Object.entries(MAZE_KINDS) as [MazeKind, string][];

/** Every tab's folder shows these same options. */
let options: Options = { kind: 'backtracker', width: 41, height: 21, loops: 0, kelp: 0, seed: 1 };

function change(changes: Partial<Options>): void {
  options = { ...options, ...changes };
  browserStore.write('generate', options);
}

/** Brings back the options that were last used. Their numbers are checked when a maze is made from them. */
export function loadGeneratorOptions(): void {
  const { kind, width, height, loops, kelp = 0, seed } = Object(browserStore.read('generate'));
  const isWhole = Object.hasOwn(MAZE_KINDS, kind) && [width, height, loops, kelp, seed].every(Number.isSafeInteger);
  if (isWhole) options = { kind, width, height, loops, kelp, seed };
}

function optionSetting<K extends keyof Options>(key: K): Setting<Options[K]> {
  return {
    get: () => options[key],
    set: (value) => change({ [key]: value }),
  };
}

export function addGenerateSettings(pane: SettingsPane, { opener }: Shared): void {
  const generate = (): void => {
    const { kind, width, height, loops, kelp, seed } = options;
    const extras = `${loops === 0 ? '' : `_loops${loops}`}${kelp === 0 ? '' : `_kelp${kelp}`}`;
    const name = `${kind}_${width}x${height}${extras}_seed${seed}.txt`;
    opener.generate(name, options);
  };
  const folder = pane.folder('Generate', false);
  folder.choice('Kind', 'The algorithm that builds the maze.', KIND_CHOICES, optionSetting('kind'));
  folder.wholeNumber('Width', 'The width of the new maze, in cells.', optionSetting('width'));
  folder.wholeNumber('Height', 'The height of the new maze, in cells.', optionSetting('height'));
  folder.wholeNumber(
    'Loops %',
    'How many extra openings to make in the walls. More openings give more routes to the exit.',
    optionSetting('loops'),
  );
  folder.wholeNumber(
    'Kelp %',
    'How much of the water is kelp, which costs more to swim through.',
    optionSetting('kelp'),
  );
  folder.wholeNumber(
    'Maze seed',
    'A number that stands for the random choices. The same seed always gives the same maze.',
    optionSetting('seed'),
  );
  folder.button('Generate maze', 'Builds a maze with these settings.', generate);
  folder.button('Try the next seed', 'Builds a different maze with the same settings.', () => {
    change({ seed: options.seed < MAX_SEED ? options.seed + 1 : 0 });
    pane.refresh();
    generate();
  });
}
