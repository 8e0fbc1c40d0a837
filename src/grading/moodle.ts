import type { LazyFile } from '../files/lazy-file.ts';
import { groupBy, type Student } from './student.ts';

/** `name_number_assignsubmission_kind` is a folder for each kind of submission, or is put before each file's name. */
const MOODLE_NAME = /^([^/]+?)_assignsubmission_[a-z\d]+(?:_?\/|_)/;

export function isMoodleName(path: string): boolean {
  return MOODLE_NAME.test(path);
}

/** The students of Moodle's download, each with all that they handed in. Files with other names are ignored. */
export function moodleStudents(files: readonly LazyFile[]): Student[] {
  const uploads = files.filter(({ path }) => isMoodleName(path));
  return Array.from(
    groupBy(uploads, ({ path }) => MOODLE_NAME.exec(path)?.[1] ?? ''),
    ([name, own]) => ({
      name,
      isLate: false,
      moodle: name,
      files: own.map((file) => ({ ...file, path: file.path.replace(MOODLE_NAME, '') })),
    }),
  );
}
