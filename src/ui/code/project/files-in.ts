import { isClutter, isCodeName } from '../../../files/paths.ts';
import { formatNumber } from '../../../text/plain.ts';
import { InputError } from '../../../text/problem.ts';
import type { DiskEntry } from '../../frame/disk-entries.ts';
import type { PickedFile } from '../worker/protocol.ts';

/** Ends the search early when a whole home folder is dropped. */
const MOST_ENTRIES = 20_000;

/** The files in these, with paths from inside the folder if there is just one. `withFolders` lists those too. */
export async function filesIn(entries: readonly DiskEntry[], withFolders = false): Promise<PickedFile[]> {
  const [only] = entries;
  const top = entries.length === 1 && only && 'children' in only ? await only.children() : entries;
  const picked: PickedFile[] = [];
  // Grows as folders are opened.
  const found = top.map((entry) => ({ entry, path: entry.name }));
  for (const { entry, path } of found) {
    if (found.length > MOST_ENTRIES)
      throw new InputError(
        `The folder has more than ${formatNumber(MOST_ENTRIES)} files. Open just your project’s folder.`,
      );
    if (isClutter(path)) continue;
    if (withFolders && 'children' in entry) picked.push({ path: `${path}/`, file: undefined });
    if ('children' in entry)
      for (const child of await entry.children()) found.push({ entry: child, path: `${path}/${child.name}` });
    else if (isCodeName(path)) picked.push({ path, file: await entry.file() });
    else picked.push({ path, file: await entry.file().catch(() => undefined) });
  }
  return picked;
}

/** For the files of a file input. Those of a folder have paths that begin with its name. */
export function withPaths(files: readonly File[]): PickedFile[] {
  return files.map((file) => ({ file, path: file.webkitRelativePath || file.name }));
}

/** The same with paths from inside the folder. A browser that cannot pick one gives loose files, and no name. */
export function listedFolder(files: readonly File[]): { folder: string; picked: PickedFile[] } {
  const picked = withPaths(files).map(({ file, path }) => ({ file, path: path.replace(/^[^/]*\//, '') }));
  return { folder: files[0]?.webkitRelativePath.split('/')[0] ?? '', picked };
}
