import type { StructureName } from '../contract/roles.ts';
import type { Step } from '../contract/step.ts';
import { type CourseRules, DEFAULT_RULES, type SourceFile } from '../contract/submission.ts';
import { keyOf } from '../intake/paths.ts';
import { isStudentWritten } from '../roles/student-files.ts';

/** The C++ files of a folder, a zip or a drop, and what was assumed or left out on the way. */
export interface Reading {
  readonly name: string;
  readonly files: readonly SourceFile[];
  readonly notes: readonly string[];
}

/** A folder that can be read again, as it was last read. */
export interface FolderCopy {
  readonly id: string;
  readonly files: readonly SourceFile[];
}

/** A student's code, as the page edits and keeps it. */
export interface Project {
  readonly files: readonly SourceFile[];
  readonly notes: readonly string[];
  readonly rules: CourseRules;
  /** The user's own calls on each structure. */
  readonly calls: Readonly<Partial<Record<StructureName, readonly Step[]>>>;
  readonly folder?: FolderCopy;
}

export const NO_PROJECT: Project = { files: [], notes: [], rules: DEFAULT_RULES, calls: {} };

export function fileNamed(files: readonly SourceFile[], name: string): SourceFile | undefined {
  return files.find((file) => keyOf(file.name) === keyOf(name));
}

/** The files that students write, in the order in which they do, and then the rest. */
export function sortFiles(files: readonly SourceFile[]): { own: SourceFile[]; given: SourceFile[] } {
  const turnOf = ({ name }: SourceFile): number =>
    [/list/i, /stack/i, /queue/i, /\.c/i, /./].findIndex((kind) => kind.test(name));
  return {
    own: files.filter(({ name }) => isStudentWritten(name)).sort((a, b) => turnOf(a) - turnOf(b)),
    given: files.filter(({ name }) => !isStudentWritten(name)).sort((a, b) => a.name.localeCompare(b.name, 'en')),
  };
}

/** Of two files with one name, the winner's is kept. */
export function combine(winners: readonly SourceFile[], others: readonly SourceFile[]): SourceFile[] {
  return [...winners, ...others.filter(({ name }) => !fileNamed(winners, name))];
}

/** The files that are not as they are in the folder. */
export function editedFiles({ files, folder }: Project): SourceFile[] {
  return files.filter(({ name, text }) => folder && (fileNamed(folder.files, name)?.text ?? text) !== text);
}

/**
 * Takes in what has changed in the project's folder, and keeps what was changed only here.
 * `overruled` names the files that were changed in both places, of which the folder's are taken.
 */
export function followFolder(
  project: Project,
  id: string,
  { files: fresh, notes }: Reading,
): { project: Project; overruled: string[] } {
  const before = project.folder?.files ?? [];
  const textIn = (files: readonly SourceFile[], name: string): string | undefined => fileNamed(files, name)?.text;
  const isChangedThere = ({ name }: SourceFile): boolean => textIn(fresh, name) !== textIn(before, name);
  const isLost = ({ name, text }: SourceFile): boolean => text !== textIn(before, name) && text !== textIn(fresh, name);
  if (![...fresh, ...before].some(isChangedThere)) return { project, overruled: [] };

  const kept = project.files.filter((file) => !isChangedThere(file));
  return {
    project: { ...project, files: combine(kept, fresh), notes, folder: { id, files: fresh } },
    overruled: project.files.filter((file) => isChangedThere(file) && isLost(file)).map(({ name }) => name),
  };
}

export function haveSameText(a: readonly SourceFile[], b: readonly SourceFile[]): boolean {
  return a === b || (a.length === b.length && a.every(({ name, text }) => fileNamed(b, name)?.text === text));
}
