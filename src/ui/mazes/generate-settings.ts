import { MAX_SEED } from '../../grid/random.ts';
import type { MazeRecipe } from '../../maze/generators/generate-maze.ts';
import { MAZE_KINDS, type MazeKind } from '../../maze/generators/kinds.ts';
import { browserStore } from '../documents/web-storage.ts';
import type { Setting, SettingsPane } from '../widgets/settings-pane.ts';
import type { Shared } from './shared.ts';

type Recipe = Required<MazeRecipe>;

const KIND_CHOICES = Object.entries(MAZE_KINDS) as [MazeKind, string][];

/** Every tab's folder shows this one recipe. */
let recipe: Recipe = { kind: 'backtracker', width: 41, height: 21, loops: 0, kelp: 0, seed: 1 };

function change(changes: Partial<Recipe>): void {
  recipe = { ...recipe, ...changes };
  browserStore.write('generate', recipe);
}

/** Brings back the recipe that was last used. Its numbers are checked when a maze is made from it. */
export function recallRecipe(): void {
  const { kind, width, height, loops, kelp = 0, seed } = Object(browserStore.read('generate'));
  const isWhole = Object.hasOwn(MAZE_KINDS, kind) && [width, height, loops, kelp, seed].every(Number.isSafeInteger);
  if (isWhole) recipe = { kind, width, height, loops, kelp, seed };
}

function ingredient<K extends keyof Recipe>(key: K): Setting<Recipe[K]> {
  return {
    get: () => recipe[key],
    set: (value) => change({ [key]: value }),
  };
}

export function addGenerateSettings(pane: SettingsPane, { opener }: Shared): void {
  const generate = (): void => {
    const { kind, width, height, loops, kelp, seed } = recipe;
    const extras = `${loops === 0 ? '' : `_loops${loops}`}${kelp === 0 ? '' : `_kelp${kelp}`}`;
    const name = `${kind}_${width}x${height}${extras}_seed${seed}.txt`;
    opener.generate(name, recipe);
  };
  const folder = pane.folder('Generate', false);
  folder.choice('Kind', KIND_CHOICES, ingredient('kind'));
  folder.wholeNumber('Width', ingredient('width'));
  folder.wholeNumber('Height', ingredient('height'));
  folder.wholeNumber('Loops %', ingredient('loops'));
  folder.wholeNumber('Kelp %', ingredient('kelp'));
  folder.wholeNumber('Maze seed', ingredient('seed'));
  folder.button('Generate maze', generate);
  folder.button('Try the next seed', () => {
    change({ seed: recipe.seed < MAX_SEED ? recipe.seed + 1 : 0 });
    pane.refresh();
    generate();
  });
}
