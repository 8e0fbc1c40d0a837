import { findSources } from '../files/find-sources.ts';
import { type LazyFile, placeholder } from '../files/lazy-file.ts';
import {
  byPath,
  folderOf,
  isArchiveName,
  isClutter,
  isCodeName,
  isInBuildFolder,
  isSourceName,
  keyOf,
} from '../files/paths.ts';
import { isPlayerName, isStudentWork } from '../files/student-files.ts';
import { openZip } from '../files/zip.ts';
import { someOf } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import { canvasStudents } from './canvas.ts';
import { isCanvasName } from './canvas-names.ts';
import { isMoodleName, moodleStudents } from './moodle.ts';
import { groupBy, type Student } from './student.ts';

const MAX_WRAPPERS = 3;
export const PROJECT_FOLDER = /^(src|sources?|inc|includes?|headers?|lib|dist|tests?)\/$/i;

/** Whether Canvas or Moodle put the student's name in the file's. */
const isDownloaded = ({ path }: LazyFile): boolean => isCanvasName(path) || isMoodleName(path);
const isLoose = ({ path }: LazyFile): boolean => !path.includes('/') && !isArchiveName(path);
const isPlayer = ({ path }: LazyFile): boolean => isPlayerName(keyOf(path));

/**
 * Sorts a class's files by student: each has a folder or a zip, or has files in Canvas's or Moodle's download.
 * No two students get the same name.
 * @throws InputError if there is no student, or if somebody's work would get no row of its own.
 */
export async function findStudents(all: readonly LazyFile[]): Promise<{ students: Student[]; notes: string[] }> {
  const files = await unwrap(all);
  const others = files.filter((file) => !isDownloaded(file));
  const loose = others.filter(isLoose).map(({ path }) => path);
  if (others.filter(isLoose).some(isPlayer) && !hasSeveralProjects(files)) {
    throw new InputError(
      'This looks like one submission, not a class. Choose the folder that has every student’s work.',
    );
  }
  // Any other script may be the teacher's own.
  const strays = loose.filter((name) => isSourceName(name) || isStudentWork(name));
  if (strays.length > 0) {
    const names = someOf(strays);
    throw new InputError(
      `It is not clear whose code this is: ${names}. Move it into a student’s folder, or out of the class’s folder.`,
    );
  }

  const canvas = canvasStudents(files, await projectArchives(files.filter(({ path }) => isCanvasName(path))));
  const students = [...moodleStudents(files), ...canvas.students];
  for (const [top, own] of groupByTop(others)) {
    await requireOneStudent(top, own);
    const name = top.replace(/\/$|(\.tar)?\.\w+$/i, '');
    students.push({ name, isLate: false, files: top.endsWith('/') ? inside(top, own) : own });
  }
  if (students.length === 0) {
    throw new InputError(
      'No students were found. Use a folder or zip for each student, or the download from Canvas or Moodle.',
    );
  }
  const leftOut =
    loose.length > 0 ? [`These files are not in any student’s folder, so they were left out: ${someOf(loose)}.`] : [];
  return { students: withDistinctNames(students), notes: [...canvas.notes, ...leftOut] };
}

/** A class is often zipped, or inside one more folder. A lone student's folder looks the same, but holds one project. */
async function unwrap(all: readonly LazyFile[], depth = 0): Promise<readonly LazyFile[]> {
  // A student whose folder holds only hidden files is still a student.
  const files = all
    .map((file) => (isClutter(file.path) ? placeholder(visibleFolderOf(file.path)) : file))
    .filter(({ path }) => path !== '')
    .sort(byPath);
  const [only, ...others] = groupByTop(files);
  if (only === undefined || others.length > 0 || depth === MAX_WRAPPERS || isClass(files)) return files;
  const inner = await unwrap(await contentsOf(...only), depth + 1);
  return isClass(inner) ? [...inner, ...files.filter(isLoose)] : files;
}

function isClass(files: readonly LazyFile[]): boolean {
  if (files.some(isDownloaded)) return true;
  return (hasSeveralProjects(files) || hasSeveralPrograms(files)) && !files.filter(isLoose).some(isPlayer);
}

/** Outside Nemo each student names their own files, so it goes by the folders: none is named as a part of a project is. */
function hasSeveralPrograms(files: readonly LazyFile[]): boolean {
  const code = files.filter(({ path }) => isCodeName(path));
  const folders = [...groupByTop(code).keys()].filter((top) => !PROJECT_FOLDER.test(top) && !isInBuildFolder(top));
  return folders.length > 1 && !code.some(isPlayer) && !code.filter(isLoose).some(({ path }) => isSourceName(path));
}

/** One project has each of the files that students write in only one of its folders. */
function hasSeveralProjects(files: readonly LazyFile[]): boolean {
  const groups = [...groupByTop(files).values()].map((group) => group.map(({ path }) => keyOf(path)));
  const names = new Set(groups.flat().filter(isStudentWork));
  const holds = (group: string[], name: string): boolean => group.includes(name) || group.some(isArchiveName);
  return ['player.cpp', ...names].some((name) => groups.filter((group) => holds(group, name)).length > 1);
}

/** The archives that hold a player, or cannot be looked into. */
async function projectArchives(files: readonly LazyFile[]): Promise<LazyFile[]> {
  const projects: LazyFile[] = [];
  for (const file of files.filter(({ path }) => isArchiveName(path))) {
    const { sources, notes } = await findSources([file]);
    if (sources.some(isPlayer) || notes.length > 0) projects.push(file);
  }
  return projects;
}

/** @throws InputError if a folder or zip has the work of several students, as a section's download has. */
async function requireOneStudent(top: string, own: readonly LazyFile[]): Promise<void> {
  // A zip that was made without Unicode may have `??` in place of each name.
  const isWork = ({ path }: LazyFile): boolean => isStudentWork(keyOf(path)) || isArchiveName(path);
  for (const [path, copies] of groupBy(own.filter(isWork), (file) => file.path)) {
    if (copies.length > 1)
      throw new InputError(`Two files are named ${path}. Give each student’s work a different name.`);
  }
  const work = (await contentsOf(top, own)).filter(
    ({ path }) => /_player\.(cpp|[jt]s)$/i.test(path) || isArchiveName(path) || isMoodleName(path),
  );
  if (moodleStudents(work).length + canvasStudents(work, []).students.length > 1) {
    throw new InputError(`${top} contains the work of several students. Grade it by itself, or move them out of it.`);
  }
}

/** In order. Names that look alike, as `José` does with its accent stored in either of two ways, are numbered. */
function withDistinctNames(students: readonly Student[]): Student[] {
  const taken = new Set<string>();
  const named = students.map((student) => {
    let name = student.name.normalize();
    for (let n = 2; taken.has(name); n++) name = `${student.name.normalize()} (${n})`;
    taken.add(name);
    return { ...student, name };
  });
  return named.sort((a, b) => byPath({ path: `${a.name}/` }, { path: `${b.name}/` }));
}

/** The files of each folder and archive at the top. */
function groupByTop(files: readonly LazyFile[]): Map<string, LazyFile[]> {
  return groupBy(
    files.filter((file) => !isLoose(file)),
    ({ path }) => topOf(path),
  );
}

/** The first part of a path, with its `/` if it is a folder. */
function topOf(path: string): string {
  return path.slice(0, path.indexOf('/') + 1) || path;
}

function visibleFolderOf(path: string): string {
  return isClutter(path) ? visibleFolderOf(folderOf(path.slice(0, -1))) : path;
}

async function contentsOf(top: string, own: readonly LazyFile[]): Promise<LazyFile[]> {
  return top.endsWith('/') ? inside(top, own) : openZip(own[0] as LazyFile, '').catch(() => []);
}

function inside(folder: string, files: readonly LazyFile[]): LazyFile[] {
  return files.map((file) => ({ ...file, path: file.path.slice(folder.length) }));
}
