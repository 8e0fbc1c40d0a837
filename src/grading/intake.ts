import { changedStarterFiles, OUR_STARTER } from '../exercises/nemo/hand-in.ts';
import type { Submission } from '../exercises/nemo/rules.ts';
import type { LazyFile } from '../files/lazy-file.ts';
import { keyOf } from '../files/paths.ts';
import { readProject } from '../files/read-project.ts';
import { isRenamedIn } from '../files/renamed.ts';
import { belongsToStudent, isNemoProject, isStudentWork, stemOf } from '../files/student-files.ts';
import { languageNameOf } from '../languages/choose.ts';
import { hasMain } from '../languages/cpp/source/units.ts';
import { isScriptName, type SourceFile } from '../languages/source.ts';
import { someOf } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import { sortCanvasFiles } from './canvas.ts';

/** A submission, and how it was put together from what was handed in. */
export interface Intake {
  readonly submission: Submission;
  /** The files that a student should have written, but that are the starter's. */
  readonly borrowed: readonly string[];
  readonly notes: readonly string[];
}

export interface StarterOptions {
  /** Supplies the files that the submission lacks, and in Nemo replaces its copies of those that are not the student's. */
  readonly starter?: readonly SourceFile[];
}

/** What was handed in has none of the files that students write. */
export class NoSubmissionError extends InputError {}

/** @throws InputError if there is no submission, or several, or it is past the limits or cannot be read. */
export async function takeIn(handedIn: readonly LazyFile[], options: StarterOptions = {}): Promise<Intake> {
  const read = await readProject(sortCanvasFiles(handedIn));
  const intake = withStarter(read, options);
  if (read.files.some(({ text }) => text.trim() !== '')) return intake;
  const names = someOf(read.files.map(({ name }) => name));
  throw new NoSubmissionError([`There is no code in ${names}.`, ...read.notes].join(' '));
}

/** Completes the files that were read. @throws InputError if there are none, or none that Nemo's students write. */
export function withStarter(
  read: { files: readonly SourceFile[]; notes: readonly string[] },
  { starter }: StarterOptions = {},
): Intake {
  const { files: own, notes } = read;
  if (own.length === 0)
    throw new NoSubmissionError(['There is no C, C++, TypeScript or JavaScript code here.', ...notes].join(' '));
  if (starter && isNemoProject(starter) && !own.some(({ name }) => isStudentWork(name))) {
    const isScript = languageNameOf(starter) === 'js';
    const wanted = isScript ? 'list, stack and player, each ending in .ts or .js' : 'list.h, stack.h and player.cpp';
    const found = someOf(own.map(({ name }) => name));
    throw new NoSubmissionError([`Looked for ${wanted}, but found only ${found}.`, ...notes].join(' '));
  }
  // A class may work in both languages, and the starter is of no use to the other one.
  if (starter && languageNameOf(starter) !== languageNameOf(own))
    return withStarter({
      files: own,
      notes: [...notes, 'The starter is in a different language, so it was not used.'],
    });
  const isNemo = isNemoProject(own) || isNemoProject(starter ?? []);
  const intake = isNemo ? withNemoStarter(own, starter) : withOtherStarter(own, starter ?? []);
  const { borrowed } = intake;
  const taken =
    borrowed.length > 0 ? [`These files were not handed in, so the starter’s were used: ${someOf(borrowed)}.`] : [];
  return { ...intake, notes: [...notes, ...taken, ...intake.notes] };
}

/** Nothing tells which of its files students may change, so each of their copies counts. */
function withOtherStarter(own: readonly SourceFile[], starter: readonly SourceFile[]): Intake {
  const hasStemOf = (name: string): boolean => own.some((file) => stemOf(file.name) === stemOf(name));
  const newFiles = own.filter(({ name }) => !starter.some((given) => keyOf(given.name) === keyOf(name)));
  const isReplaced = (given: SourceFile): boolean =>
    own.some(({ name }) => keyOf(name) === keyOf(given.name)) ||
    (isScriptName(given.name) ? hasStemOf(given.name) : hasMain(given) && own.some(hasMain)) ||
    isRenamedIn(given, newFiles);
  const added = starter.filter((given) => !isReplaced(given));
  // The starter's list.h goes with the student's list.cpp.
  const borrowed = added.map(({ name }) => name).filter((name) => !hasStemOf(name));
  return { submission: { files: [...own, ...added] }, borrowed, notes: [] };
}

function withNemoStarter(own: readonly SourceFile[], teachers: readonly SourceFile[] | undefined): Intake {
  const files = new Map(own.map((file) => [keyOf(file.name), file]));
  const needsOurs = teachers === undefined && isFirstEdition(own) && !files.has('aquarium.h');
  const starter = needsOurs ? OUR_STARTER : (teachers ?? []);
  const borrowed: string[] = [];
  for (const given of starter) {
    // Our starter is only a guess at the teacher's, so it replaces nothing.
    if (files.has(keyOf(given.name)) && (needsOurs || belongsToStudent(given.name, starter))) continue;
    // A student's list.js stands for the starter's list.ts.
    if (
      isScriptName(given.name) &&
      isStudentWork(given.name) &&
      own.some(({ name }) => stemOf(name) === stemOf(given.name))
    )
      continue;
    // Students may change player.h, but need not.
    if (isStudentWork(given.name) && keyOf(given.name) !== 'player.h') borrowed.push(given.name);
    files.set(keyOf(given.name), given);
  }

  const replaced = changedStarterFiles(own, teachers ?? []);
  const notes: string[] = [];
  if (needsOurs) notes.push('The rest of the project is missing, so Stacked Nemo’s own starter files were used.');
  if (replaced.length > 0)
    notes.push(`These files were changed, but the starter’s versions were used: ${someOf(replaced, 20)}.`);
  return { submission: { files: [...files.values()] }, borrowed, notes };
}

/** Whether it is written for the names that our own starter has. No other edition calls its frontier this. */
function isFirstEdition(files: readonly SourceFile[]): boolean {
  return files.some(({ name, text }) => keyOf(name) === 'player.cpp' && /\bm_brain\b/.test(text));
}
