import { isScriptName } from '../languages/source.ts';

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** With its last `/`, or empty at the top. So a path is inside a folder if it starts with it. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** What tells files apart in a submission: as on Windows and macOS, `List.h` is `list.h`. */
export function keyOf(path: string): string {
  return baseName(path).toLowerCase();
}

/** C or C++. */
export function isSourceName(name: string): boolean {
  return /\.(h|hh|hpp|hxx|c|cpp|cc|cxx|tpp|ipp|inl)$/i.test(name);
}

/** In any language. */
export function isCodeName(name: string): boolean {
  return isSourceName(name) || isScriptName(name);
}

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** A zip, or a kind that cannot be opened. */
export function isArchiveName(name: string): boolean {
  return /\.(zip|rar|7z|tar|tgz|gz|xz|bz2)$/i.test(name);
}

/** What only tools write: hidden files and folders, and their caches. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.[^./]|(__MACOSX|node_modules|CMakeFiles|DerivedData)(\/|$))/.test(path);
}

/** A folder that builds write to. People do keep their work in one, so it only loses to other folders. */
export function isInBuildFolder(path: string): boolean {
  return /(^|\/)(debug|release|x64|x86|build|bin|obj|out|cmake-build-[^/]*)\//i.test(path);
}

/** How many steps up and down lead from one folder to another. */
export function stepsBetween(from: string, to: string): number {
  const [a, b] = [from.split('/').slice(0, -1), to.split('/').slice(0, -1)];
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return a.length + b.length - 2 * shared;
}

/** The same order on every machine, whatever its language. */
export function byPath(a: { readonly path: string }, b: { readonly path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}
