import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isCodeName, isSourceName, keyOf } from '../../files/paths.ts';
import { decodeSource, MAX_SOURCE_BYTES } from '../../files/read-sources.ts';
import { pathsFor, relativeImportsIn } from '../../languages/js/source/paths.ts';
import { isScriptName, type SourceFile } from '../../languages/source.ts';

/** A header's functions may be in the file of its name that has one of these endings. */
const withBodies = (path: string): string[] => [path, ...['.c', '.cpp', '.cc'].map((to) => path.replace(/\.\w+$/, to))];

/** Where the code that a file includes or imports may be. */
export function pathsAskedFor({ name, text }: SourceFile): string[] {
  if (isScriptName(name)) return relativeImportsIn(text).flatMap(pathsFor);
  return [...text.matchAll(/^\s*#\s*include\s*"([^"]+\.\w+)"/gm)]
    .flatMap(([, path = '']) => withBodies(path.replaceAll('\\', '/')))
    .filter(isSourceName);
}

/** These paths, and all that the files of code among them need. A file that was named wins over another of its name. */
export function withNeededFiles(paths: readonly string[]): string[] {
  const found = [...paths];
  // Grows as includes are followed.
  for (const path of found) {
    for (const needed of neededBy(path))
      if (!found.some((other) => keyOf(basename(resolve(other))) === keyOf(basename(needed)))) found.push(needed);
  }
  return found;
}

function neededBy(path: string): string[] {
  const name = basename(path);
  const text = orNothing(() => {
    const stats = statSync(path);
    return isCodeName(name) && stats.isFile() && stats.size <= MAX_SOURCE_BYTES ? readFileSync(path) : undefined;
  });
  if (text === undefined) return [];
  const asked = [
    ...pathsAskedFor({ name, text: decodeSource(text) }),
    ...(/\.h\w*$/i.test(name) ? withBodies(name) : []),
  ];
  return asked.flatMap((one) => {
    const folder = dirname(join(dirname(path), one));
    // As on Windows and macOS, List.h is list.h.
    const names = orNothing(() => readdirSync(folder))?.filter((other) => keyOf(other) === keyOf(one)) ?? [];
    const match = names.find((other) => other === basename(one)) ?? names[0];
    return match === undefined ? [] : join(folder, match);
  });
}

/** What cannot be read is reported later, when the files are listed or compiled. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
