import { type Example, ROBOT_EXAMPLES } from '../../../robots/examples.ts';
import { LANGUAGES } from '../../../robots/languages.ts';
import type { LanguageId } from '../../../robots/machine/program.ts';
import type { WorldFile } from '../jobs/robot-job.ts';

/** Somewhere for a program to run. */
export interface Setup {
  readonly name: string;
  /** Without one, it is the language's own empty world. */
  readonly world?: WorldFile;
  readonly goal?: WorldFile;
  /** The id of the example whose task is set here. */
  readonly example?: string;
}

/** A program with the worlds that it is tried in. */
export interface Draft {
  /** Only an example that has not been edited has one. */
  readonly id?: string;
  readonly name: string;
  /** What the source is in, or was in when it last gave that away. */
  readonly language: LanguageId;
  readonly source: string;
  /** At least one. */
  readonly setups: readonly Setup[];
  /** The index of the setup on screen. */
  readonly chosen: number;
  readonly breakpoints: readonly number[];
}

/** What pasted text is called, for want of a file name. */
export const PASTED = 'pasted';

export const EMPTY_SETUP: Setup = { name: 'empty' };

const LONGEST_NAME = 80;

const STARTERS: Readonly<Record<LanguageId, string>> = {
  karel: 'BEGINNING-OF-PROGRAM\n  BEGINNING-OF-EXECUTION\n    move;\n    turnoff\n  END-OF-EXECUTION\nEND-OF-PROGRAM\n',
  robotsim: 'def main:\nBEGIN\n  move\nEND\n\nmain\n',
  probot: 'PLACE 0,0,NORTH\nMOVE\nREPORT\n',
};

/** These never change: an edit makes a draft of the user's own. */
export const EXAMPLE_DRAFTS: readonly Draft[] = ROBOT_EXAMPLES.map(({ id, title, language, solution, worlds }) => {
  const setups = worlds.map(({ name, text, goal }) => ({
    name,
    world: text === undefined ? undefined : { text },
    goal: { text: goal },
    example: id,
  }));
  return {
    ...newDraft(language, setups),
    id: `example:${id}`,
    name: title,
    source: solution,
  };
});

export function newDraft(language: LanguageId, setups: readonly Setup[] = [EMPTY_SETUP]): Draft {
  const name = `New ${LANGUAGES[language].name}`;
  return { name, language, source: STARTERS[language], setups, chosen: 0, breakpoints: [] };
}

export function isExample(draft: Draft): boolean {
  return draft.id !== undefined;
}

export function setupOf({ setups, chosen }: Draft): Setup {
  return setups[chosen] as Setup;
}

/** A ProBot has only its table, so it is not held to a goal that was set for a world. */
export function suits(setup: Setup, language: LanguageId): boolean {
  return language !== 'probot' || setup.world === undefined;
}

/** The indexes of the setups that are judged together with the one on screen: one example's, or else the user's own. */
export function taskOf(draft: Draft): number[] {
  const { example } = setupOf(draft);
  return draft.setups.flatMap((setup, index) =>
    setup.example === example && (setup.world ?? setup.goal) && suits(setup, draft.language) ? [index] : [],
  );
}

export function exampleOf(draft: Draft): Example | undefined {
  return ROBOT_EXAMPLES.find(({ id }) => id === setupOf(draft).example);
}

/** The setups of the example whose task is on screen, as we ship them. */
export function originalTask(draft: Draft): readonly Setup[] {
  return EXAMPLE_DRAFTS.flatMap(({ setups }) => setups.filter(({ example }) => example === setupOf(draft).example));
}

/** Whether a world or a goal of the example's task was edited, replaced or removed. Passing then proves nothing. */
export function isTaskChanged(draft: Draft): boolean {
  const isSame = (a?: WorldFile, b?: WorldFile): boolean => a?.text === b?.text;
  const isThere = ({ example, world, goal }: Setup): boolean =>
    draft.setups.some((each) => each.example === example && isSame(each.world, world) && isSame(each.goal, goal));
  return !originalTask(draft).every(isThere);
}

/** Whether the program is still a starter or an example's solution, and so not the user's own. */
export function hasGivenProgram({ language, source, setups }: Draft): boolean {
  const isSolution = ({ id, solution }: Example): boolean =>
    source === solution && setups.some(({ example }) => example === id);
  return source === STARTERS[language] || ROBOT_EXAMPLES.some(isSolution);
}

export function shortName(name: string): string {
  return name.slice(0, LONGEST_NAME);
}

/** The name, with a number after it if it is taken. */
export function unusedName(name: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}
