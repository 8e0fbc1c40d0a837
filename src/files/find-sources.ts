import { reasonOf } from '../text/problem.ts';
import type { LazyFile } from './lazy-file.ts';
import { byPath, isArchiveName, isClutter, isCodeName, isZipName } from './paths.ts';
import { openZip } from './zip.ts';

/** For one submission. They also end a zip that holds itself. */
const MAX_ZIPS = 50;
const MAX_ZIPPED_BYTES = 512 * 2 ** 20;

/**
 * The files of code among these and in their zips, unread, and a note on each thing that could not be looked into.
 * `all` has the files of every kind.
 */
export async function findSources(
  files: readonly LazyFile[],
): Promise<{ sources: LazyFile[]; all: LazyFile[]; notes: string[] }> {
  const sources: LazyFile[] = [];
  const notes: string[] = [];
  const leaveOut = ({ path }: LazyFile, reason: string): void => void notes.push(`${path} was left out. ${reason}`);
  let [zips, zippedBytes] = [0, 0];

  // Grows as zips are opened.
  const batches = [files];
  for (const batch of batches) {
    for (const file of batch.filter(({ path }) => !isClutter(path)).sort(byPath)) {
      if (file.obstacle !== undefined) leaveOut(file, file.obstacle);
      else if (isCodeName(file.path)) sources.push(file);
      else if (!isArchiveName(file.path)) continue;
      else if (!isZipName(file.path)) leaveOut(file, 'Only a zip can be opened.');
      else if (zips === MAX_ZIPS || zippedBytes + file.size > MAX_ZIPPED_BYTES) {
        leaveOut(file, `The limit is ${MAX_ZIPS} zips, of ${MAX_ZIPPED_BYTES / 2 ** 20} MB in all.`);
      } else {
        zips++;
        zippedBytes += file.size;
        await openZip(file, `${file.path}/`).then(
          (inside) => batches.push(inside),
          (error) => leaveOut(file, reasonOf(error)),
        );
      }
    }
  }
  return { sources: sources.sort(byPath), all: batches.flat(), notes };
}
