import { isSourceName, keyOf } from '../../files/paths.ts';
import { belongsToStudent, isNemoProject } from '../../files/student-files.ts';
import { languageNameOf } from '../../languages/choose.ts';
import { withoutComments } from '../../languages/cpp/source/outline.ts';
import type { SourceFile } from '../../languages/source.ts';
import { joinWithAnd, someOf } from '../../text/plain.ts';
import { STARTER } from './starter.ts';

/** The C++ files of `nemo new`. */
export const OUR_STARTER: readonly SourceFile[] = Object.entries(STARTER).flatMap(([name, text]) =>
  isSourceName(name) ? [{ name, text }] : [],
);

/** Without comments and spacing. */
export const bareCode = ({ text }: SourceFile): string => withoutComments(text).replace(/\s/g, '');

/** The files that differ from the starter's in more than spacing and comments, although they are not the student's. */
export function changedStarterFiles(files: readonly SourceFile[], starter: readonly SourceFile[]): string[] {
  return files
    .filter((file) =>
      starter.some((given) => keyOf(given.name) === keyOf(file.name) && bareCode(given) !== bareCode(file)),
    )
    .map(({ name }) => name)
    .filter((name) => isSourceName(name) && !belongsToStudent(name, starter));
}

/**
 * Tells of the changes that grading will not see, in a project that is tested as it is. It is compared with the starter
 * of `nemo new` if most of that is in it unchanged, and otherwise with the files that it `began` as.
 */
export function warnOfLostChanges(files: readonly SourceFile[], began: readonly SourceFile[] = []): string | undefined {
  if (!isNemoProject([...files, ...began])) return undefined;
  const given = OUR_STARTER.filter(({ name }) => !belongsToStudent(name, OUR_STARTER));
  const present = given.filter(({ name }) => files.some((file) => keyOf(file.name) === name));
  const unchanged = present.length - changedStarterFiles(files, OUR_STARTER).length;
  const changed = changedStarterFiles(files, unchanged > given.length / 2 ? OUR_STARTER : began);
  if (changed.length === 0) return undefined;
  return `Grading uses your teacher’s copy of ${someOf(changed, 20)}, not yours. If you changed it, move your changes into your own files. Otherwise, code that needs them will fail.`;
}

/** Which of a project's files count in grading. */
export function whatToHandIn(files: readonly SourceFile[]): string {
  if (!isNemoProject(files)) return 'Hand in all of your files.';
  const own = files.map(({ name }) => name).filter((name) => belongsToStudent(name, files));
  const rest =
    languageNameOf(files) === 'cpp' ? ' Grading uses your teacher’s copies of the starter’s other files.' : '';
  return `Hand in ${joinWithAnd([...own.sort(), 'any file that you added'])}.${rest}`;
}
