import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { type LazyFile, placeholder } from '../../files/lazy-file.ts';
import { baseName, isClutter, isCodeName, isZipName } from '../../files/paths.ts';
import { openZip } from '../../files/zip.ts';
import { FEEDBACK_ZIP } from '../../grading/uploads.ts';
import { InputError, reasonOf } from '../../text/problem.ts';
import { FileError, whyUnreadable } from '../input.ts';
import { isFolder, listPath } from './list-files.ts';
import { LEDGER } from './results-folder.ts';

/**
 * The files of a class's folder or zip, without the teacher's own: the starter, and the results of this run or an
 * earlier one. A link at the top is the teacher's too, and is followed.
 * @throws FileError if it cannot be read.
 */
export async function listClass(path: string, starter?: string, out?: string): Promise<LazyFile[]> {
  try {
    if (!isFolder(path)) return await openZip(listPath(path, basename(path))[0] as LazyFile, '');
    const names = readdirSync(path).filter((name) => !isClutter(name));
    const files = names.flatMap((name) =>
      existsSync(join(path, name))
        ? listPath(join(path, name), name)
        : [placeholder(`${name}/`, 'It is a link to something that does not exist.')],
    );
    const earlier = names.map((name) => join(path, name)).filter((folder) => existsSync(join(folder, LEDGER)));
    const [isGiven, isAmongResults] = [within(path, [starter]), within(path, [out, ...earlier])];
    // Results hold no code, so a student's folder that was named with --out is still graded.
    const mayBeWork = ({ path }: LazyFile): boolean =>
      isCodeName(path) || (isZipName(path) && baseName(path) !== FEEDBACK_ZIP);
    return files.filter((file) => !isGiven(file) && (!isAmongResults(file) || mayBeWork(file)));
  } catch (error) {
    throw new FileError(path, error instanceof InputError ? reasonOf(error) : whyUnreadable(error));
  }
}

/** A test of whether a file that was listed from `top` is one of these places, or is in one. */
function within(top: string, places: readonly (string | undefined)[]): (file: LazyFile) => boolean {
  const starts = places
    .filter((place): place is string => place !== undefined && existsSync(place))
    .map((place) => `${relative(realpathSync(top), realpathSync(place)).replaceAll(sep, '/').normalize()}/`);
  return ({ path }) => starts.some((start) => `${path.normalize()}/`.startsWith(start));
}
