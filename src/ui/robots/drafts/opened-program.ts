import { languageOfName } from '../../../robots/detect.ts';
import type { ProgramFound } from '../jobs/robot-job.ts';
import { type Draft, EMPTY_SETUP, newDraft, type Setup, setupOf, suits } from './draft.ts';

/**
 * A program that brings no worlds keeps the user's own. It takes on an example's task only if it is a new copy of the
 * file on screen.
 */
export function draftForProgram(
  { name, source, language: detected }: ProgramFound & { readonly name: string },
  before: Draft,
  own: readonly Setup[],
): Draft {
  // What does not tell its language is bare `move` lines, and those are never Karel.
  const fallback = own.length === 0 && before.language === 'probot' ? 'probot' : 'robotsim';
  const language = detected ?? languageOfName(name) ?? fallback;
  if (own.length > 0) return { ...newDraft(language, own), name, source };
  const kept = before.setups.filter(
    (setup) => (setup.example === undefined || name === before.name) && (setup.world ?? setup.goal),
  );
  if (kept.every(({ world }) => world !== undefined)) kept.push(EMPTY_SETUP);
  const chosen = [setupOf(before), ...kept].find((setup) => kept.includes(setup) && suits(setup, language));
  return { ...newDraft(language, kept), name, source, chosen: kept.indexOf(chosen as Setup) };
}
