import { lstatSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type LazyFile, placeholder } from '../../files/lazy-file.ts';
import { isClutter } from '../../files/paths.ts';
import { formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { FileError, whyUnreadable } from '../input.ts';

export interface DiskFile extends LazyFile {
  /** Differs after each save. */
  readonly stamp?: string;
}

/** Ends the search early when the command is run in a home folder. */
const MAX_ENTRIES = 50_000;

/** The files that the user named, or those in their folders. @throws FileError if one is not there. */
export function listPaths(paths: readonly string[]): DiskFile[] {
  const distinct = [...new Map(paths.map((path) => [resolve(path), path])).values()];
  const isOneFolder = distinct.length === 1 && distinct.every(isFolder);
  // Paths start at the nearest folder that holds them all.
  let top = dirname(resolve(distinct[0] ?? '.'));
  while (top !== dirname(top) && !distinct.every((path) => isInside(dirname(resolve(path)), top))) top = dirname(top);
  return distinct.flatMap((path) => {
    const shown = relative(top, resolve(path)).replaceAll(sep, '/');
    // What the user names is wanted even if it is in a hidden folder.
    return listPath(path, isOneFolder ? '' : shown.replace(/(^|\/)\.+/g, '$1'));
  });
}

/** A file, or all that is in a folder, with paths that start with `shown`. @throws FileError if it is not there. */
export function listPath(path: string, shown: string): DiskFile[] {
  if (!isFolder(path)) return [describe(path, shown, statSync(path))];
  const files: DiskFile[] = [];
  // Grows as folders are found.
  const folders = [{ path, shown: shown === '' ? '' : `${shown}/` }];
  for (const folder of folders) {
    const names = attempt(folder.shown || './', () => readdirSync(folder.path).filter((name) => !isClutter(name)));
    if (!Array.isArray(names)) files.push(names);
    else if (names.length === 0) files.push(placeholder(folder.shown));
    else {
      for (const name of names) {
        const entry = { path: join(folder.path, name), shown: folder.shown + name };
        const found = attempt(entry.shown, () => inspect(entry.path, entry.shown));
        if (found === 'folder') folders.push({ ...entry, shown: `${entry.shown}/` });
        else files.push(found);
      }
    }
    if (files.length + folders.length > MAX_ENTRIES) {
      return [placeholder(`${shown || '.'}/`, `It contains more than ${formatNumber(MAX_ENTRIES)} files.`)];
    }
  }
  return files;
}

/** @throws FileError if it is not there. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw new FileError(path, whyUnreadable(error));
  }
}

/** Whether `path` is `folder` or lies in it. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** A link is followed only to a file at or below its own folder, so there is no loop and no way into another's work. */
function inspect(path: string, shown: string): DiskFile | 'folder' {
  const stats = lstatSync(path);
  if (stats.isDirectory()) return 'folder';
  if (!stats.isSymbolicLink()) return describe(path, shown, stats);
  const target = realpathSync(path);
  if (!isInside(target, realpathSync(dirname(path))) || isFolder(target)) return placeholder(shown, 'It is a link.');
  return describe(target, shown, statSync(target));
}

function describe(path: string, shown: string, stats: Stats): DiskFile {
  // Reading a pipe or a device might never end.
  if (!stats.isFile()) return placeholder(shown, 'It is not an ordinary file.');
  const read = (): Promise<Uint8Array> =>
    readFile(path).catch((error) => {
      throw new InputError(whyUnreadable(error));
    });
  return { path: shown, size: stats.size, read, stamp: [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() };
}

function attempt<T>(shown: string, action: () => T): T | DiskFile {
  try {
    return action();
  } catch (error) {
    return placeholder(shown, whyUnreadable(error));
  }
}
