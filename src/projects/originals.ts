import { strFromU8, strToU8 } from 'fflate';
import type { LazyFile } from '../files/lazy-file.ts';
import { byPath, folderOf, isClutter, isInBuildFolder, isZipName, keyOf } from '../files/paths.ts';
import { decodeSource } from '../files/read-sources.ts';
import { isPlayerName } from '../files/student-files.ts';
import type { SourceFile } from '../languages/source.ts';
import { someOf } from '../text/plain.ts';

/** A file of the student's folder, byte for byte, for the zip that they hand in. */
export interface Original {
  /** From the top of the folder. */
  readonly path: string;
  readonly base64: string;
  /** Set if it is one of the files that are tested, and can be edited. */
  readonly isTested?: boolean;
  /** Set if it was added in the page. It then comes before any file that the folder has at its path. */
  readonly isAdded?: boolean;
}

/** For all files that are not tested, together. The whole project is stored again after each edit, so it must be small. */
const MAX_OTHER_BYTES = 2 * 2 ** 20;
const MAX_OTHER_FILES = 500;

const WRITTEN_BY_TOOLS =
  /\.(o|obj|a|lib|so|dll|dylib|exe|pdb|idb|ilk|[gi]?pch|gch|tlog|sdf|suo|vc\.db)$|\.dsym\/|(^|\/)(xcuserdata\/|(thumbs\.db|desktop\.ini)$)/i;
/** How a compiled program starts on Linux and on macOS, where its name has no extension. */
const PROGRAM_STARTS = ['\x7fELF', '\xcf\xfa\xed\xfe', '\xca\xfe\xba\xbe'];

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));
export const bytesOf = ({ base64 }: Original): Uint8Array => strToU8(atob(base64), true);

/** Whether a file with this path in a zip is unpacked inside the zip's own folder. */
export function isSafePath(path: string): boolean {
  return !/^[a-z]:/i.test(path) && path.split(/[/\\]/).every((name) => !/^\.*$/.test(name));
}

/** The tested files and every other small one, apart from hidden files and build output. A note names what is left out. */
export async function readOriginals(
  all: readonly LazyFile[],
  tested: readonly LazyFile[],
): Promise<{ originals: Original[]; notes: string[] }> {
  const holdsTested = (folder: string): boolean => tested.some(({ path }) => path.startsWith(folder));
  // A zip that the project is in counts as a folder. Any other is kept as one file.
  const zips = all.filter(({ path }) => isZipName(path)).map(({ path }) => `${path}/`);
  const closedZips = zips.filter((zip) => !holdsTested(zip));
  const isWanted = ({ path, obstacle }: LazyFile): boolean =>
    obstacle === undefined &&
    !isClutter(path) &&
    !WRITTEN_BY_TOOLS.test(path) &&
    !holdsTested(`${path}/`) &&
    !closedZips.some((zip) => path.startsWith(zip)) &&
    !isInBuildFolder(path.slice(sharedFolder(path, tested).length));
  const others = all.filter((file) => isWanted(file) && !tested.includes(file) && !file.path.endsWith('/'));

  const kept: Original[] = [];
  for (const file of tested) kept.push({ path: file.path, base64: toBase64(await file.read()), isTested: true });
  const leftOut: string[] = [];
  let room = MAX_OTHER_BYTES;
  for (const file of others.sort((a, b) => a.size - b.size || byPath(a, b))) {
    const fits = file.size <= room && kept.length < tested.length + MAX_OTHER_FILES && isSafePath(file.path);
    const bytes = fits ? await file.read().catch(() => undefined) : undefined;
    if (bytes === undefined) leftOut.push(file.path);
    else if (!PROGRAM_STARTS.includes(strFromU8(bytes.subarray(0, 4), true))) {
      kept.push({ path: file.path, base64: toBase64(bytes) });
      room -= file.size;
    }
  }

  const top = kept
    .map(({ path }) => folderOf(path))
    .reduce((a, b) => sharedFolder(a, [{ path: b }]), folderOf(kept[0]?.path ?? ''));
  const originals = kept.map((file) => {
    const path = file.path.slice(top.length).replace(/\.zip\//gi, '/');
    return { ...file, path: isSafePath(path) ? path : keyOf(path) };
  });
  const note = `These files are too large or cannot be read, so the zip that you download will not have them: ${someOf(leftOut)}.`;
  return { originals: originals.sort(byPath), notes: leftOut.length > 0 ? [note] : [] };
}

/** The innermost folder of this path that also holds one of the files. */
function sharedFolder(path: string, files: readonly { readonly path: string }[]): string {
  let folder = folderOf(path);
  while (folder !== '' && !files.some((file) => file.path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}

/** The folder of the player, or else of any tested file. */
function homeOf(originals: readonly Original[]): string {
  const tested = originals.filter(({ isTested }) => isTested);
  return folderOf((tested.find(({ path }) => isPlayerName(keyOf(path))) ?? tested[0])?.path ?? '');
}

/** What the zip holds, by path: the folder as it was read, with the page's text in place of each file that differs, and none that it deleted. */
export function filesToHandIn(files: readonly SourceFile[], originals: readonly Original[]): Map<string, Uint8Array> {
  const kept = originals.filter(
    ({ path, isTested }) => !isTested || files.some(({ name }) => keyOf(name) === keyOf(path).normalize()),
  );
  const contents = new Map(kept.toReversed().map((original) => [original.path, bytesOf(original)]));
  for (const { name, text } of files) {
    const original = originals.find(({ path, isTested }) => isTested && keyOf(path).normalize() === keyOf(name));
    const path = original?.path ?? homeOf(originals) + name;
    const bytes = contents.get(path);
    if (bytes === undefined || decodeSource(bytes) !== text) contents.set(path, strToU8(text));
  }
  return contents;
}

/** Puts the untested files of another drop beside the player. `replaces` says whether they win over files that are there. */
export function addOriginals(own: readonly Original[], other: readonly Original[], replaces: boolean): Original[] {
  const [from, to] = [homeOf(other), homeOf(own)];
  const added = other
    .filter(({ isTested }) => !isTested)
    .map(({ path, base64 }) => ({
      path: path.startsWith(from) ? to + path.slice(from.length) : path,
      base64,
      isAdded: true,
    }));
  return [...added.filter(({ path }) => replaces || !own.some((file) => file.path === path)), ...own];
}

/** The folder's files as they are now. A file that was added in the page stays until the folder's of that path changes. */
export function followOriginals(before: readonly Original[], fresh: readonly Original[]): Original[] {
  const inFolder = (files: readonly Original[], path: string): string | undefined =>
    files.find((file) => file.path === path && !file.isAdded)?.base64;
  return [
    ...before.filter(({ path, isAdded }) => isAdded && inFolder(before, path) === inFolder(fresh, path)),
    ...fresh,
  ];
}
