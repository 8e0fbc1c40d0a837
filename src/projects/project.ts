import { hasPlayer } from '../exercises/nemo/any-files.ts';
import { type CourseRules, DEFAULT_RULES } from '../exercises/nemo/rules.ts';
import type { Call, StructureName } from '../exercises/structure/contract.ts';
import { isCodeName, keyOf } from '../files/paths.ts';
import { isStudentWork } from '../files/student-files.ts';
import type { SourceFile } from '../languages/source.ts';
import { someOf } from '../text/plain.ts';
import type { Corrections } from './corrections.ts';
import type { Handout } from './handout.ts';
import { addOriginals, followOriginals, type Original } from './originals.ts';
import { mainsOf } from './programs.ts';
import { isExample } from './ready-made.ts';

/** The code of a folder, a zip or a drop, and what was assumed or left out on the way. */
export interface Reading {
  readonly name: string;
  readonly files: readonly SourceFile[];
  readonly originals: readonly Original[];
  readonly notes: readonly string[];
  /** Of a course file among them. */
  readonly rules?: CourseRules;
}

/** The folder that a project came from, as it was last read. */
export interface FolderCopy {
  readonly id: string;
  /** It stays when the project is renamed. A project of version 1 has none. */
  readonly name?: string;
  readonly files: readonly SourceFile[];
}

/** A student's code, as the page edits and keeps it. */
export interface Project {
  readonly files: readonly SourceFile[];
  readonly originals: readonly Original[];
  /** Edits made in the page that gave way to a change in the folder, until the user chooses between the two. */
  readonly conflicts: readonly SourceFile[];
  /** The names of the files that were made or renamed in the page. */
  readonly created: readonly string[];
  /** What its program reads first from standard input, whether the input ends there, and the arguments of `main`. */
  readonly input: { readonly text: string; readonly isClosed: boolean; readonly args?: string };
  readonly notes: readonly string[];
  readonly rules: CourseRules;
  readonly corrections?: Corrections;
  /** The user's own calls on each structure. */
  readonly calls: Readonly<Partial<Record<StructureName, readonly Call[]>>>;
  readonly folder?: FolderCopy;
  /** The assignment that it is an answer to. It is never shared, since its starter may be a solution. */
  readonly handout?: Handout;
}

/** More than this would not fit above the editor. */
const MOST_OWN_FILES = 8;

export const NO_PROJECT: Project = {
  files: [],
  originals: [],
  conflicts: [],
  created: [],
  input: { text: '', isClosed: false },
  notes: [],
  rules: DEFAULT_RULES,
  calls: {},
};

/** The rules that its tests use. The example only keeps a course's rules for the project that is opened next. */
export function rulesFor({ files, rules, corrections }: Project): CourseRules {
  return { ...(isExample(files) ? DEFAULT_RULES : rules), ...corrections };
}

export function fileNamed(files: readonly SourceFile[], name: string): SourceFile | undefined {
  return files.find((file) => keyOf(file.name) === keyOf(name));
}

/** In an assignment: the files that students write, in the order in which they do, and then the rest. In a program all are theirs. */
export function sortFiles(files: readonly SourceFile[]): { own: SourceFile[]; given: SourceFile[] } {
  const byName = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const [main] = hasPlayer(files) ? [] : mainsOf(files);
  const turnOf = ({ name }: SourceFile): number =>
    name === main ? -1 : [/list/i, /stack/i, /queue/i, /\.c/i, /./].findIndex((kind) => kind.test(name));
  const own = byName
    .filter(({ name }) => !hasPlayer(files) || isStudentWork(name))
    .sort((a, b) => turnOf(a) - turnOf(b))
    .slice(0, MOST_OWN_FILES);
  return { own, given: byName.filter((file) => !own.includes(file)) };
}

/** For loose files, which have no folder to be named after. As in `list, stack and player`. */
export function nameFromFiles(files: readonly SourceFile[]): string {
  const { own } = sortFiles(files.filter(({ name }) => isCodeName(name)));
  const names = own.map(({ name }) => name);
  return someOf(names.length > 1 ? [...new Set(names.map((name) => name.replace(/\.\w+$/, '')))] : names, 3);
}

/** Of two files with one name, the winner's is kept. */
export function combine(winners: readonly SourceFile[], others: readonly SourceFile[]): SourceFile[] {
  return [...winners, ...others.filter(({ name }) => !fileNamed(winners, name))];
}

/** The files that are not as they are in the folder, and the student's own that the folder lacks. */
export function editedFiles({ files, folder, created }: Project): SourceFile[] {
  return files.filter(({ name, text }) => {
    const there = folder && fileNamed(folder.files, name);
    return there ? there.text !== text : folder !== undefined && (isStudentWork(name) || created.includes(name));
  });
}

/** The folder's files that were deleted or renamed in the page. */
export function deletedFiles({ files, folder }: Project): SourceFile[] {
  return folder?.files.filter(({ name }) => !fileNamed(files, name)) ?? [];
}

/** Whether the project has code that its folder does not. */
export function differsFromFolder({ files, folder, conflicts }: Project): boolean {
  return folder !== undefined && (conflicts.length > 0 || !haveSameText(files, folder.files));
}

/** A project as it is first read. `folderId` is set if it is a folder. */
export function projectOf({ name, files, originals, notes }: Reading, folderId?: string): Project {
  const folder = folderId === undefined ? undefined : { id: folderId, name, files };
  return { ...NO_PROJECT, files, originals, notes, folder };
}

/** Adds the files of another drop. `replaces` says whether they win over the project's files of the same names. */
export function addFiles(project: Project, added: Pick<Project, 'files' | 'originals'>, replaces: boolean): Project {
  const originals = addOriginals(project.originals, added.originals, replaces);
  if (!replaces) return { ...project, files: combine(project.files, added.files), originals };
  // The template has its mazes and its README among the files that can be edited.
  const own = project.files.filter(
    ({ name }) => isCodeName(name) || !added.originals.some(({ path }) => path === name),
  );
  return { ...project, files: combine(added.files, own), originals };
}

/**
 * Takes in what has changed in the project's folder, and keeps what was changed only here. Of a file that was changed
 * in both places the folder's is taken, and the page's goes to `conflicts`.
 */
export function followFolder(project: Project, id: string, reading: Reading): Project {
  const [before, fresh] = [project.folder?.files ?? [], reading.files];
  const textIn = (files: readonly SourceFile[], name: string): string | undefined => fileNamed(files, name)?.text;
  const isChangedThere = ({ name }: SourceFile): boolean => textIn(fresh, name) !== textIn(before, name);
  const isLost = ({ name, text }: SourceFile): boolean => text !== textIn(before, name) && text !== textIn(fresh, name);

  const kept = project.files.filter((file) => !isChangedThere(file));
  const lost = project.files.filter((file) => isChangedThere(file) && isLost(file));
  return {
    ...project,
    files: combine(kept, fresh.filter(isChangedThere)),
    originals: followOriginals(project.originals, reading.originals),
    conflicts: combine(lost, project.conflicts),
    notes: reading.notes,
    rules: project.rules.tests && reading.rules ? { ...project.rules, tests: reading.rules.tests } : project.rules,
    folder: { id, name: reading.name, files: fresh },
  };
}

/** Whether it began in this file for students, or in one that differs only in its points and tests. */
export function isWorkOn({ handout }: Project, { id, starter = [] }: Handout): boolean {
  return handout !== undefined && handout.id === id && haveSameText(handout.starter ?? [], starter);
}

export function haveSameText(a: readonly SourceFile[], b: readonly SourceFile[]): boolean {
  return a === b || (a.length === b.length && a.every(({ name, text }) => fileNamed(b, name)?.text === text));
}
