import { isGoalName, isNamedAfter } from '../../../robots/worlds/goal-names.ts';
import type { WorldFile } from '../jobs/robot-job.ts';
import { type Draft, type Setup, setupOf, unusedName } from './draft.ts';

export type NamedFile = Required<WorldFile> & { readonly name: string };

export interface Pairing {
  /** The earlier setups in their places, and then one for each new world. */
  readonly setups: readonly Setup[];
  /** The index of the setup that each goal went to. */
  readonly places: ReadonlyMap<NamedFile, number>;
  /** The goals whose world is not there. */
  readonly unmatched: readonly NamedFile[];
}

/** Adds worlds to a draft's setups, and gives each goal to the world that it is named after, new or not. */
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
  for (const world of files) if (!goals.includes(world)) setups.push({ name: unusedName(world.name, setups), world });

  const places = new Map<NamedFile, number>();
  const give = (goal: NamedFile, index: number): void => {
    setups[index] = { ...(setups[index] as Setup), goal };
    places.set(goal, index);
  };
  for (const goal of [...waiting, ...goals]) {
    const index = matchFor(goal, setups);
    if (index >= (goals.includes(goal) ? 0 : earlier.length)) give(goal, index);
  }
  // One world and one goal that come together belong together, whatever they are called.
  const [only] = goals;
  if (only && files.length === 2 && setups.length > earlier.length && !places.has(only)) give(only, earlier.length);
  return { setups, places, unmatched: goals.filter((goal) => !places.has(goal)) };
}

/** For goals that come with a program but no world. A ProBot's can only be for its table. */
export function pairUpFor(draft: Draft, goals: readonly NamedFile[]): Pairing {
  const [goal] = goals;
  if (draft.language !== 'probot' || goal === undefined || goals.length > 1) return pairUp(draft.setups, goals, []);
  const setups = draft.setups.with(draft.chosen, { ...setupOf(draft), goal });
  return { setups, places: new Map([[goal, draft.chosen]]), unmatched: [] };
}

/** Of several, the latest with the goal's extension, or else the latest. It is -1 if there is none. */
function matchFor(goal: NamedFile, setups: readonly Setup[]): number {
  const extensionOf = (name: string): string | undefined => /\.(\w+)( \d+)?$/.exec(name)?.[1];
  const matches = setups.filter(({ name }) => isNamedAfter(goal.name, name));
  const best = matches.findLast(({ name }) => extensionOf(name) === extensionOf(goal.name)) ?? matches.at(-1);
  return best === undefined ? -1 : setups.lastIndexOf(best);
}
