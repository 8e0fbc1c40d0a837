// The stored form of a draft. Links, saved pages and the shelf hold it, so every version must stay readable.
import { LANGUAGES } from '../../../robots/languages.ts';
import type { LanguageId } from '../../../robots/machine/program.ts';
import { damaged, listOf, recordOf, textOf, wholeNumberOf } from '../../saved/fields.ts';
import { versionedRecordOf } from '../../saved/version.ts';
import { type Draft, type Setup, shortName, type WorldFile } from './draft.ts';

const VERSION = 1;

interface SavedDraft extends Pick<Draft, 'name' | 'language' | 'chosen' | 'breakpoints'> {
  readonly version: number;
  readonly program: string;
  readonly worlds: readonly object[];
}

export function writeDraft({ name, language, source, setups, chosen, breakpoints }: Draft): SavedDraft {
  const worlds = setups.map(({ name, world, goal, example }) => ({
    name,
    world: world?.text,
    goal: goal?.text,
    example,
  }));
  return { version: VERSION, name, language, program: source, worlds, chosen, breakpoints };
}

/**
 * The worlds' texts are left unread.
 * @throws InputError
 */
export function readDraft(saved: unknown): Draft {
  const fields = versionedRecordOf(saved, 'program', VERSION);
  const language = textOf(fields.language, 'language');
  if (!Object.hasOwn(LANGUAGES, language)) throw damaged('language');
  const setups = listOf(fields.worlds, 'list of worlds').map(readSetup);
  const chosen = wholeNumberOf(fields.chosen, 'choice of world');
  if (chosen >= setups.length) throw damaged('choice of world');
  const breakpoints = listOf(fields.breakpoints, 'list of breakpoints').map((line) =>
    wholeNumberOf(line, 'breakpoint'),
  );
  if (breakpoints.includes(0)) throw damaged('breakpoint');
  return {
    name: shortName(textOf(fields.name, 'program’s name')),
    language: language as LanguageId,
    source: textOf(fields.program, 'program').replace(/\r\n?/g, '\n'),
    setups,
    chosen,
    breakpoints,
  };
}

function readSetup(saved: unknown): Setup {
  const { name, world, goal, example } = recordOf(saved, 'world');
  const fileOf = (text: unknown, what: string): WorldFile | undefined =>
    text === undefined ? undefined : { text: textOf(text, what) };
  return {
    name: shortName(textOf(name, 'world’s name')),
    world: fileOf(world, 'world'),
    goal: fileOf(goal, 'goal'),
    example: typeof example === 'string' ? example : undefined,
  };
}
