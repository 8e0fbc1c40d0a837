import { changedStarterFiles, OUR_STARTER } from '../exercises/nemo/hand-in.ts';
import type { Submission } from '../exercises/nemo/rules.ts';
import type { LazyFile } from '../files/lazy-file.ts';
import { keyOf } from '../files/paths.ts';
import { readProject } from '../files/read-project.ts';
import { belongsToStudent, isStudentWork, stemOf } from '../files/student-files.ts';
import { languageNameOf } from '../languages/choose.ts';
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
  /** Supplies the files that the submission lacks, and replaces its copies of those that are not the student's. */
  readonly starter?: readonly SourceFile[];
}

/** What was handed in has none of the files that students write. */
export class NoSubmissionError extends InputError {}

/** @throws InputError if there is no submission, or several, or it is past the limits or cannot be read. */
export async function takeIn(handedIn: readonly LazyFile[], options: StarterOptions = {}): Promise<Intake> {
  return withStarter(await readProject(sortCanvasFiles(handedIn)), options);
}

/** Completes the files that were read. @throws InputError if none of them is one that students write. */
export function withStarter(
  read: { files: readonly SourceFile[]; notes: readonly string[] },
  options: StarterOptions = {},
): Intake {
  const [own, notes] = [read.files, [...read.notes]];
  if (!own.some(({ name }) => isStudentWork(name))) {
    const found = own.length === 0 ? 'no C++ files' : `only ${someOf(own.map(({ name }) => name))}`;
    const isScript = languageNameOf(options.starter ?? own) === 'js';
    const wanted = isScript ? 'list, stack and player, each ending in .ts or .js' : 'list.h, stack.h and player.cpp';
    throw new NoSubmissionError(
      [`Looked for ${wanted}, but found ${isScript && own.length === 0 ? 'no code' : found}.`, ...notes].join(' '),
    );
  }
  // A class may work in both languages, and the starter is of no use to the other one.
  if (options.starter && languageNameOf(options.starter) !== languageNameOf(own))
    return withStarter({ files: own, notes: [...notes, 'The starter is in another language, and was not used.'] });

  const files = new Map(own.map((file) => [keyOf(file.name), file]));
  const needsOurs = options.starter === undefined && isFirstEdition(own) && !files.has('aquarium.h');
  const starter = needsOurs ? OUR_STARTER : (options.starter ?? []);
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

  const replaced = changedStarterFiles(own, options.starter ?? []);
  if (needsOurs) notes.push('The rest of the project is not here, so the starter of "nemo new" stands in for it.');
  if (borrowed.length > 0) notes.push(`Not handed in, and taken from the starter: ${someOf(borrowed)}.`);
  if (replaced.length > 0) notes.push(`Changed, but replaced by the starter’s own: ${someOf(replaced, 20)}.`);
  return { submission: { files: [...files.values()] }, borrowed, notes };
}

/** Whether it is written for the names that our own starter has. No other edition calls its frontier this. */
function isFirstEdition(files: readonly SourceFile[]): boolean {
  return files.some(({ name, text }) => keyOf(name) === 'player.cpp' && /\bm_brain\b/.test(text));
}
