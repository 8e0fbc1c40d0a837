import { loadCompiler } from '../../src/cli/compiler.ts';
import { DEFAULT_RULES } from '../../src/exercises/nemo/rules.ts';
import { Parts } from '../../src/exercises/nemo/test-parts.ts';
import { testSubmission } from '../../src/exercises/nemo/test-submission.ts';
import type { Failure } from '../../src/exercises/report.ts';
import { hash } from '../../src/grid/random.ts';
import { cppLanguage } from '../../src/languages/cpp/index.ts';
import { filesOf, type Project } from '../exercises/nemo/course.ts';
import { switchable } from '../exercises/nemo/mutants.ts';
import { judge, type Label } from './judge.ts';
import { type Mutant, mutantsOf, plainText, switchedText } from './mutator.ts';
import { lineAt } from './sites.ts';
import type { Submission } from './submissions.ts';

/** What both judges made of one program: a right submission, or a mutant of it. */
export interface Trial {
  readonly submission: Submission;
  readonly mutant?: Mutant;
  readonly label: Label;
  /** The first in the report of `nemo test`. */
  readonly failure?: Failure;
  readonly outcome: 'right' | 'right line' | 'right function' | 'wrong line' | 'false pass' | 'false fail' | 'stricter';
  /** Why it is right to be stricter than g++. */
  readonly rule?: string;
}

/** The bugs that the assignment forbids and no sanitizer sees. Each asks more than the word of `nemo test`. */
const RULES: Record<string, (message: string, mutant: Mutant, label: Label) => boolean> = {
  'Nemo is never in BACKTRACK': (message, _, { remark }) =>
    [message, remark].every((text) => /never BACKTRACK/.test(text)),
  'a variable is never set': (message, { operator }) =>
    operator.startsWith('drop') && /never given a value|without a value|never set/.test(message),
  'a head, tail or link is wrong, and nothing follows it': (message, { changes: [{ site }] }) =>
    / leaves .* (pointing to|as nullptr)/.test(message) && (site.kind === 'condition' || / = |->set/.test(site.code)),
};

function trialOf(submission: Submission, label: Label, failure?: Failure, mutant?: Mutant): Trial {
  const trial = { submission, mutant, label, failure };
  if (!failure) return { ...trial, outcome: label.isRight ? 'right' : 'false pass' };
  if (label.isRight) {
    const rule = mutant && Object.keys(RULES).find((name) => RULES[name](failure.message, mutant, label));
    return { ...trial, rule, outcome: rule ? 'stricter' : 'false fail' };
  }
  const named = [failure.place, failure.related?.place].flatMap((one) =>
    one?.file === submission.file ? one.line : [],
  );
  const [first, last] = mutant.changes[0].site.lines;
  const changed = mutant.changes.map(({ site }) => lineAt(submission.project[submission.file], site.from));
  if (named.some((line) => changed.includes(line))) return { ...trial, outcome: 'right line' };
  return { ...trial, outcome: named.some((line) => line >= first && line <= last) ? 'right function' : 'wrong line' };
}

export const isMiss = ({ outcome }: Trial): boolean => ['wrong line', 'false pass', 'false fail'].includes(outcome);

async function firstFailure(project: Project, language): Promise<Failure | undefined> {
  return (await testSubmission(filesOf(project), { rules: DEFAULT_RULES, language })).report.failures[0];
}

/** Tests only the part that has the mutants. */
export async function firstFailureOfPart(project: Project, file: string, language): Promise<Failure | undefined> {
  const needed = Object.entries(project).filter(
    ([name]) => file === 'player.cpp' || name === file || /^list/.test(name),
  );
  if (file.startsWith('list')) return firstFailure(Object.fromEntries(needed), language);
  const parts = await Parts.build(filesOf(Object.fromEntries(needed)), { rules: DEFAULT_RULES, language });
  const structure = parts.structures.find((one) => one.file === file);
  return (structure ? parts.testStructure(structure) : parts.testSearch()).flatMap(({ failures }) => failures)[0];
}

/**
 * Tries a submission and up to `count` mutants of it. The mutants share one build, in which only their part is tested.
 * One that seems to pass or fail falsely there is tried again as a whole submission of its own, and so is all if `isPlain`.
 */
export async function study(submission: Submission, count: number, seed: number, isPlain = false): Promise<Trial[]> {
  const { project, file, end, name } = submission;
  const compiler = await loadCompiler();
  const whole = (text: string) => firstFailure({ ...project, [file]: text }, cppLanguage(compiler));
  const ownSeed = [...name].reduce((sum, letter) => hash(sum, letter.charCodeAt(0)), seed);
  const labels = judge(submission, mutantsOf(project[file], end, count, ownSeed));
  const switched = { ...project, [file]: switchedText(project[file], [...labels.keys()]) };
  const languageFor = switchable(compiler);

  const trials = [trialOf(submission, { isRight: true, remark: '' }, await whole(project[file]))];
  // If the submission itself fails, that its mutants fail says nothing.
  if (trials[0].failure) return trials;
  for (const [number, [mutant, label]] of [...labels].entries()) {
    const trialWith = (failure) => trialOf(submission, label, failure, mutant);
    const quick = isPlain ? undefined : trialWith(await firstFailureOfPart(switched, file, languageFor(number)));
    const isSettled = quick && !quick.outcome.startsWith('false') && quick.failure?.fault !== 'compile';
    trials.push(isSettled ? quick : trialWith(await whole(plainText(project[file], mutant))));
  }
  return trials;
}

/** The mutant's diff, and what each judge said. */
export function formatTrial({ submission, mutant, label, failure, outcome, rule }: Trial): string {
  const { name, project, file } = submission;
  const before = project[file].split('\n');
  const after = mutant ? plainText(project[file], mutant).split('\n') : before;
  const at = (place) => (place ? `${place.file}:${place.line}` : 'no line');
  const related = failure?.related ? ` (${at(failure.related.place)}, ${failure.related.label})` : '';
  return [
    `${outcome.toUpperCase()}: ${name}${mutant ? `, ${mutant.operator}` : ''}${rule ? `: ${rule}` : ''}`,
    ...before.flatMap((line, i) =>
      line === after[i] ? [] : [`${file}:${i + 1} - ${line.trim()}`, `${file}:${i + 1} + ${after[i].trim()}`],
    ),
    `g++: ${label.isRight ? 'passes' : label.remark}`,
    `nemo: ${failure ? `${at(failure.place)}${related}: ${failure.message} ${failure.cause ?? ''}` : 'passes'}`,
  ].join('\n  ');
}
