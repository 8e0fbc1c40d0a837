// A project may be an assignment with tests, a program with a main, or both.
import { folderOf, keyOf } from '../files/paths.ts';
import { isStudentWritten } from '../files/student-files.ts';
import { hasMain } from '../languages/cpp/index.ts';
import type { SourceFile } from '../languages/source.ts';
import { filesToHandIn, type Original } from './originals.ts';

/** An edit makes a new object of the one file that it changes, so only that is read again. */
const mains = new WeakMap<SourceFile, boolean>();

/** The names of the files in which a program can start, with `main.cpp` first. */
export function mainsOf(files: readonly SourceFile[]): string[] {
  for (const file of files) if (!mains.has(file)) mains.set(file, hasMain(file));
  const names = files.filter((file) => mains.get(file)).map(({ name }) => name);
  return names.sort((a, b) => Number(/^main\./i.test(b)) - Number(/^main\./i.test(a)) || a.localeCompare(b, 'en'));
}

export const hasTests = (files: readonly SourceFile[]): boolean => files.some(({ name }) => isStudentWritten(name));

/** Whether it is the Nemo assignment, or a part of it with the player. */
export const hasPlayer = (files: readonly SourceFile[]): boolean => files.some(({ name }) => /^player\./i.test(name));

/** Whether Run means its `main` and not its tests, until the user chooses. */
export function isProgram(files: readonly SourceFile[]): boolean {
  return files.length > 0 && !hasPlayer(files) && (!hasTests(files) || mainsOf(files).length > 0);
}

/** Whether it includes only headers of C's library, and has none of the words that only C++ has. */
export function looksLikeC(text: string): boolean {
  const isCpp = /#\s*include\s*<(\w+|bits\/.*)>|::|\b(class|new|namespace)\s+\w|\b(template\s*<|nullptr\b)/;
  return /#\s*include\s*<\w+\.h>/.test(text) && !isCpp.test(text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|".*"/g, ''));
}

/** The files that a program may read, by their paths from the top of the folder and from the folder of its `main`. */
export function filesToRead(
  files: readonly SourceFile[],
  originals: readonly Original[],
  main = '',
): Record<string, Uint8Array> {
  const all = [...filesToHandIn(files, originals)];
  const home = folderOf(all.find(([path]) => keyOf(path) === keyOf(main))?.[0] ?? '');
  const near = all.filter(([path]) => path.startsWith(home)).map(([path, bytes]) => [path.slice(home.length), bytes]);
  return Object.fromEntries([...all, ...near]);
}
