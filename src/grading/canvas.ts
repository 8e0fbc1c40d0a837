import type { LazyFile } from '../files/lazy-file.ts';
import { isArchiveName, keyOf } from '../files/paths.ts';
import { someOf } from '../text/plain.ts';
import { isCanvasName, readUploads, type Upload } from './canvas-names.ts';
import { groupBy, type Student } from './student.ts';

/** What Canvas adds to a name that was uploaded before (from the ninth time, a UUID), and a browser to a download. */
const REPEAT = /(-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|-\d+|[ _]?\(\d+\))+(?=\.\w+$)/;

const ownName = ({ name }: Upload): string => name.replace(REPEAT, '');
const countDifferent = (values: readonly unknown[]): number => new Set(values).size;

/**
 * The students of Canvas's download. Those who share a name get their numbers after it. Files with other names are
 * ignored. `projects` are the archives that may hold a whole project.
 */
export function canvasStudents(
  files: readonly LazyFile[],
  projects: readonly LazyFile[] = files,
): { students: Student[]; notes: string[] } {
  const uploads = readUploads(files).sort((a, b) => a.uploadId - b.uploadId);
  const accounts = groupBy(uploads, ({ student, studentId }) => `${student}_${studentId}`);
  const notes: string[] = [];
  const students = [...accounts].flatMap(([account, own]) => {
    const [{ student, studentId, isAnonymous }] = own;
    if (mayBeSeveralStudents(own, projects, accounts.size === 1)) {
      const apart = groupBy(own, ({ uploadId }) => `${account}_${uploadId}`);
      if (apart.size > 1) notes.push(`${someOf([...apart.keys()])} may be different students, so each has a row.`);
      return Array.from(apart, ([name, part]) => studentOf(name, part));
    }
    const isShared = uploads.some((other) => other.student === student && other.studentId !== studentId);
    const uploaded = own.filter(({ uploadId }) => uploadId > 0).map(({ uploadId, name }) => ({ id: uploadId, name }));
    const canvas = { id: studentId, isAnonymous, uploads: uploaded };
    return { ...studentOf(isShared || student === '' ? account : student, own), canvas };
  });

  /** Of two uploads of one name the later counts. */
  function studentOf(name: string, own: readonly Upload[]): Student {
    const versions = [...groupBy(own, (upload) => keyOf(ownName(upload))).values()];
    const earlier = versions.flatMap((group) => group.slice(0, -1)).map(({ file }) => file.path);
    if (earlier.length > 0) notes.push(`${name} uploaded newer versions, so these were left out: ${someOf(earlier)}.`);
    const latest = versions.flatMap((group) => group.slice(-1));
    return {
      name,
      isLate: own.some(({ isLate }) => isLate),
      files: latest.map((upload) => ({ ...upload.file, path: ownName(upload) })),
    };
  }
  return { students, notes };
}

/** Moves the files of Canvas's download to a folder for each student, under their own names. Others stay. */
export function sortCanvasFiles(files: readonly LazyFile[]): LazyFile[] {
  const sorted = canvasStudents(files).students.flatMap(({ name, files: own }) =>
    own.map((file) => ({ ...file, path: `${name}/${file.path}` })),
  );
  return [...files.filter(({ path }) => !isCanvasName(path)), ...sorted];
}

/** Names such as `hw_3_1001_fish.zip` and `hw_3_1002_fish.zip` only look like the uploads of one student in Canvas. */
function mayBeSeveralStudents(own: readonly Upload[], projects: readonly LazyFile[], isAlone: boolean): boolean {
  const archives = own.filter(({ name }) => isArchiveName(name));
  return (
    // Without a second student, nothing shows that the names are Canvas's.
    (isAlone && archives.length > 1) ||
    countDifferent(own.map(({ uploadId }) => uploadId)) < own.length ||
    (own.length > 1 && countDifferent(own.map(({ name }) => name)) === 1) ||
    countDifferent(archives.map(({ name }) => name)) < archives.length ||
    countDifferent(archives.filter(({ file }) => projects.includes(file)).map(ownName)) > 1
  );
}
