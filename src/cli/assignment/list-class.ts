import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type LazyFile, placeholder } from '../../submissions/intake/lazy-file.ts';
import { isClutter, isSourceName, isZipName } from '../../submissions/intake/paths.ts';
import { openZip } from '../../submissions/intake/zip.ts';
import { reasonOf } from '../../text/problem.ts';
import { FileError, whyUnreadable } from '../input.ts';
import { isFolder, isInside, listPath } from './list-files.ts';
import { LEDGER } from './results-folder.ts';

/**
 * The files of a class's folder or zip, without the teacher's own: the starter, and results of this run or an earlier one.
 * A link at the top is the teacher's too, and is followed.
 * @throws FileError if it cannot be read.
 */
export async function listClass(path: string, starter?: string, out?: string): Promise<LazyFile[]> {
  try {
    if (!isFolder(path)) return await openZip(listPath(path, basename(path))[0] as LazyFile, '');
    return readdirSync(path)
      .filter((name) => !isClutter(name))
      .flatMap((name) => listTop(join(path, name), name.normalize(), starter, out));
  } catch (error) {
    throw new FileError(path, error instanceof Error && 'code' in error ? whyUnreadable(error) : reasonOf(error));
  }
}

function listTop(path: string, name: string, starter?: string, out?: string): LazyFile[] {
  if (!existsSync(path)) return [placeholder(`${name}/`, 'It is a link that leads nowhere.')];
  if (starter !== undefined && realpathSync(starter) === realpathSync(path)) return [];
  const files = listPath(path, name);
  const leadsToOut = out !== undefined && existsSync(out) && isInside(realpathSync(out), realpathSync(path));
  const holdsResults = leadsToOut || existsSync(join(path, LEDGER));
  return holdsResults && !files.some((file) => isSourceName(file.path) || isZipName(file.path)) ? [] : files;
}
