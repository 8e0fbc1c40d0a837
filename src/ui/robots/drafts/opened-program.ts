import { languageOfName } from '../../../robots/detect.ts';
import type { ProgramFound } from '../jobs/robot-job.ts';
import { type Draft, EMPTY_SETUP, hasGivenProgram, newDraft, type Setup, setupOf, suits } from './draft.ts';

type OpenedProgram = ProgramFound & { readonly name: string };

/**
 * Whether this is a new version of the file on screen. The name alone does not tell, since every exercise may have a
 * `solution.k`, so no more than a third of the lines may differ.
 */
export function isNewVersion({ name, source }: OpenedProgram, before: Draft): boolean {
  const linesOf = (text: string): Set<string> => new Set(text.match(/\S(.*\S)?/g));
  const [lines, oldLines] = [linesOf(source), linesOf(before.source)];
  const shared = [...lines].filter((line) => oldLines.has(line)).length;
  const total = Math.max(lines.size, oldLines.size);
  return name === before.name && total - shared <= Math.max(1, total / 3);
}

/** A program that brings no worlds keeps the user's own, but no goals that were set for another program. */
export function draftForProgram(program: OpenedProgram, before: Draft, own: readonly Setup[]): Draft {
  const { name, source, language: detected } = program;
  // What does not tell its language is bare `move` lines, and those are never Karel.
  const fallback = own.length === 0 && before.language === 'probot' ? 'probot' : 'robotsim';
  const language = detected ?? languageOfName(name) ?? fallback;
  if (own.length > 0) return { ...newDraft(language, own), name, source };
  const kept = setupsToKeep(program, before).filter(({ world, goal }) => world ?? goal);
  if (kept.every(({ world }) => world !== undefined)) kept.push(EMPTY_SETUP);
  const shown = setupOf(before);
  const usable = kept.filter((setup) => suits(setup, language));
  const chosen = usable.find((setup) => setup.name === shown.name && setup.world === shown.world) ?? usable[0];
  return { ...newDraft(language, kept), name, source, chosen: kept.indexOf(chosen as Setup) };
}

function setupsToKeep(program: OpenedProgram, before: Draft): readonly Setup[] {
  if (isNewVersion(program, before)) return before.setups;
  const own = before.setups.filter(({ example }) => example === undefined);
  // Goals that were opened before any program of the user's were waiting for one.
  return hasGivenProgram(before) ? own : own.map(({ name, world }) => ({ name, world }));
}
