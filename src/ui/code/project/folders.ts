// The ways in which a browser hands over a folder.
import { isClutter, isSourceName, isZipName } from '../../../submissions/intake/paths.ts';
import { formatNumber } from '../../../text/plain.ts';
import { InputError } from '../../../text/problem.ts';
import type { PickedFile } from '../worker/protocol.ts';

/** Ends the search early when a whole home folder is dropped. */
const MOST_ENTRIES = 20_000;

/** A file or a folder, which can be read again and again. */
export type DiskEntry =
  { readonly name: string; file(): Promise<File> } | { readonly name: string; children(): Promise<DiskEntry[]> };

const { showDirectoryPicker } = window as { showDirectoryPicker?(): Promise<FileSystemDirectoryHandle> };

/** Undefined in a browser without such a picker. It rejects if the user picks nothing. */
export const pickFolder = showDirectoryPicker && (async () => ofHandle(await showDirectoryPicker.call(window)));

function ofHandle(handle: FileSystemDirectoryHandle | FileSystemFileHandle): DiskEntry {
  if (handle.kind === 'file') return { name: handle.name, file: () => handle.getFile() };
  const children = async (): Promise<DiskEntry[]> => {
    const all: DiskEntry[] = [];
    for await (const child of handle.values()) all.push(ofHandle(child));
    return all;
  };
  return { name: handle.name, children };
}

export function ofFile(file: File): DiskEntry {
  return { name: file.name, file: async () => file };
}

export function ofDropped(entry: FileSystemEntry): DiskEntry {
  const { name } = entry;
  if (entry.isFile)
    return { name, file: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) };
  const children = async (): Promise<DiskEntry[]> => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const all: FileSystemEntry[] = [];
    // They come in batches, and an empty one is the end.
    for (let before = -1; all.length > before; ) {
      before = all.length;
      all.push(...(await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))));
    }
    return all.map(ofDropped);
  };
  return { name, children };
}

/** The files in these that could matter to a project, with paths from inside the folder if there is just one. */
export async function filesIn(entries: readonly DiskEntry[]): Promise<PickedFile[]> {
  const [only] = entries;
  const top = entries.length === 1 && only && 'children' in only ? await only.children() : entries;
  const picked: PickedFile[] = [];
  // Grows as folders are opened.
  const found = top.map((entry) => ({ entry, path: entry.name }));
  for (const { entry, path } of found) {
    if (found.length > MOST_ENTRIES)
      throw new InputError(`It holds more than ${formatNumber(MOST_ENTRIES)} files. Open just your project’s folder.`);
    if (isClutter(path)) continue;
    if ('children' in entry)
      for (const child of await entry.children()) found.push({ entry: child, path: `${path}/${child.name}` });
    else if (isSourceName(path) || isZipName(path) || top.length === 1) picked.push({ path, file: await entry.file() });
  }
  return picked;
}
