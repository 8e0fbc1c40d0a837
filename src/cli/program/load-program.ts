import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inOneLanguage } from '../../files/choose-project.ts';
import { isClutter, isCodeName, isInBuildFolder, isSourceName, keyOf } from '../../files/paths.ts';
import { readSources } from '../../files/read-sources.ts';
import { isScriptName, type SourceFile } from '../../languages/source.ts';
import { isFolder, isInside, listPath } from '../assignment/list-files.ts';
import { pathsAskedFor } from '../assignment/needed-files.ts';

const MAX_DATA_BYTES = 16 * 2 ** 20;
/** With more beside it, a file is taken to be one of many unrelated ones. */
const MAX_NEIGHBORS = 100;

/** The code of a program, and the folder whose files it may read. */
export interface ProgramFiles {
  readonly folder: string;
  readonly files: readonly SourceFile[];
  /** Set if the user named a file and not a folder. */
  readonly main: string | undefined;
}

/** A folder's code; or a file, the code beside it, and what it includes or imports from other folders. @throws InputError */
export async function loadProgram(path: string): Promise<ProgramFiles> {
  if (isFolder(path)) {
    const found = inOneLanguage(
      listPath(path, '').filter((file) => isCodeName(file.path) && !file.obstacle && !isInBuildFolder(file.path)),
    );
    // Of two files with one name, the one nearer to the top comes first.
    const distinct = found.filter(
      (file, i) => found.findIndex((other) => keyOf(other.path) === keyOf(file.path)) === i,
    );
    return { folder: path, files: await readSources(distinct), main: undefined };
  }
  const folder = dirname(path);
  // A script names all that it needs.
  const neighbors = isScriptName(path)
    ? []
    : readdirSync(folder).filter((name) => isSourceName(name) && !isClutter(name));
  const paths = new Set([
    path,
    ...(neighbors.length > MAX_NEIGHBORS ? [] : neighbors.map((name) => join(folder, name))),
  ]);
  const files = new Map<string, SourceFile>();
  // The set grows as includes are found.
  for (const one of paths) {
    if (files.has(keyOf(basename(one))) || !statSync(one, { throwIfNoEntry: false })?.isFile()) continue;
    const [file] = await readSources(listPath(one, basename(one))).catch((error) =>
      one === path ? Promise.reject(error) : [],
    );
    if (!file) continue;
    files.set(keyOf(file.name), file);
    for (const name of pathsAskedFor(file)) paths.add(join(dirname(one), name));
  }
  return { folder, files: [...files.values()], main: basename(path).normalize() };
}

/** A file that a program asks for, if it is an ordinary one within its folder, and is not hidden. */
export function readDataFile(folder: string, path: string): Uint8Array | undefined {
  try {
    const real = realpathSync(join(folder, path));
    const stats = statSync(real);
    const isAllowed =
      isInside(real, realpathSync(folder)) && !isClutter(path) && stats.isFile() && stats.size <= MAX_DATA_BYTES;
    return isAllowed ? readFileSync(real) : undefined;
  } catch {
    return undefined;
  }
}
