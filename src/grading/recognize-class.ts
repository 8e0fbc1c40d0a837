// `findStudents` is told that it has a class. The page must find out, since a project is dropped in the same way.
import { findSources } from '../files/find-sources.ts';
import type { LazyFile } from '../files/lazy-file.ts';
import { isArchiveName, isCodeName, isInBuildFolder, keyOf } from '../files/paths.ts';
import { isPlayerName, isStudentWork } from '../files/student-files.ts';
import type { Student } from './student.ts';
import { findStudents, PROJECT_FOLDER } from './students.ts';

/** What one person calls the parts, steps and copies of their work. */
const NOT_A_PERSON =
  /(^|[^a-z])(lab|part|hw|homework|assignment|project|week|day|ex|exercise|task|problem|question|q|p|step|v|ver|version|try|attempt|draft|final|old|new|backup|copy|starter|solution|example|demo|client|server|singly|doubly|circular)s?($|[^a-z])|(list|stack|queue)s?($|[^a-z])/i;
const BUILD_FILE = /^(makefile|cmakelists\.txt|package\.json|tsconfig\.json|[^/]*\.sln)$/i;

/** In doubt it is no class. Where one `isExpected`, two folders with any code are enough, if people might be named so. */
export async function looksLikeClass(files: readonly LazyFile[], isExpected = false): Promise<boolean> {
  const { students } = await findStudents(files).catch(() => ({ students: [] as Student[] }));
  const all = students.filter((one) => one.files.some(({ path }) => isCodeName(path) || isArchiveName(path)));
  if (files.some(({ path }) => BUILD_FILE.test(path))) return false;
  if (all.filter(({ canvas, moodle }) => canvas ?? moodle).length > 1) return true;

  // In `lab2_lee` and `lab2_park`, what all the names share says nothing.
  const isShared = (word: string): boolean => all.every(({ name }) => wordsOf(name).includes(word));
  const people = all.filter(
    ({ name }) =>
      !isPartOfProject(
        name,
        wordsOf(name).filter((word) => !isShared(word)),
      ),
  );
  if (2 * people.length <= all.length) return false;
  if (isExpected) return people.length > 1;
  let [players, programs] = [0, 0];
  for (const person of people) {
    const names = (await findSources(person.files)).sources.map(({ path }) => keyOf(path));
    if (names.some(isPlayerName)) players++;
    if (names.some((name) => isStudentWork(name) || name.startsWith('main.'))) programs++;
    if (players > 1 || (programs > 2 && 2 * programs > all.length)) return true;
  }
  return false;
}

/** A small number belongs to the word before it. */
function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/\p{L}+([_ -]?\d\d?(?!\d))?|\d+/gu) ?? [];
}

function isPartOfProject(name: string, ownWords: readonly string[]): boolean {
  const own = ownWords.join(' ');
  return own.length < 2 || NOT_A_PERSON.test(own) || PROJECT_FOLDER.test(`${name}/`) || isInBuildFolder(`${name}/`);
}
