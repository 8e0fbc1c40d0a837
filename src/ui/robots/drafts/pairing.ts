import { isGoalName, isNamedAfter } from '../../../robots/worlds/goal-names.ts';
import type { WorldFile } from '../jobs/robot-job.ts';
import { type Draft, PASTED, type Setup, setupOf, unusedName } from './draft.ts';

export type NamedFile = Required<WorldFile> & { readonly name: string };

export interface Pairing {
  /** The earlier setups in their places, and then one for each new world. */
  readonly setups: readonly Setup[];
  /** The index of the setup that each world and each goal went to. */
  readonly places: ReadonlyMap<NamedFile, number>;
  /** The goals whose world is not there. */
  readonly unmatched: readonly NamedFile[];
}

/**
 * Adds worlds to a draft's setups, and gives each goal to the world that it is named after, new or not. A world with
 * the name of an earlier one takes its place, and keeps its goal.
 */
export function pairUp(earlier: readonly Setup[], files: readonly NamedFile[], waiting: readonly NamedFile[]): Pairing {
  const names = [...earlier, ...files].map(({ name }) => name);
  const goals = files.filter(
    ({ name, contents }) =>
      contents.facing !== undefined ||
      contents.output !== undefined ||
      isGoalName(name) ||
      names.some((other) => isNamedAfter(name, other)),
  );
  const setups = [...earlier];
  const places = new Map<NamedFile, number>();
  const put = (part: 'world' | 'goal', file: NamedFile, index: number): void => {
    setups[index] = { ...(setups[index] ?? { name: unusedName(file.name, setups) }), [part]: file };
    places.set(file, index);
  };
  const opened = new Set<number>();
  for (const world of files.filter((file) => !goals.includes(file))) {
    const old = earlier.findLastIndex((setup, index) => isCalled(setup, world.name) && !opened.has(index));
    const index = old < 0 ? setups.length : old;
    put('world', world, index);
    opened.add(index);
  }
  for (const goal of [...waiting, ...goals]) {
    const index = matchFor(goal, setups);
    if (goals.includes(goal) ? index >= 0 : opened.has(index)) put('goal', goal, index);
  }
  // One world and one goal that come together belong together, whatever they are called.
  const [[goal], [index]] = [goals, opened];
  if (goal && index !== undefined && files.length === 2 && !places.has(goal)) put('goal', goal, index);
  return { setups, places, unmatched: goals.filter((goal) => !places.has(goal)) };
}

/** For goals that come with a program but no world. A ProBot's can only be for its table. */
export function pairUpFor(draft: Draft, goals: readonly NamedFile[]): Pairing {
  const [goal] = goals;
  if (draft.language !== 'probot' || goal === undefined || goals.length > 1) return pairUp(draft.setups, goals, []);
  const setups = draft.setups.with(draft.chosen, { ...setupOf(draft), goal });
  return { setups, places: new Map([[goal, draft.chosen]]), unmatched: [] };
}

/** An example's world has no extension until it is downloaded. */
function isCalled({ name, world, example }: Setup, fileName: string): boolean {
  const ownName = example === undefined ? name : `${name}.w`;
  return world !== undefined && fileName !== PASTED && ownName.toLowerCase() === fileName.toLowerCase();
}

/** Of several, the latest with the goal's extension, or else the latest. It is -1 if there is none. */
function matchFor(goal: NamedFile, setups: readonly Setup[]): number {
  const extensionOf = (name: string): string | undefined => /\.(\w+)( \d+)?$/.exec(name)?.[1];
  const matches = setups.filter(({ name }) => isNamedAfter(goal.name, name));
  const best = matches.findLast(({ name }) => extensionOf(name) === extensionOf(goal.name)) ?? matches.at(-1);
  return best === undefined ? -1 : setups.lastIndexOf(best);
}
