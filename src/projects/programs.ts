// A project may be an assignment with tests, a program with a main, or both.
import { hasPlayer } from '../exercises/nemo/any-files.ts';
import type { CourseRules } from '../exercises/nemo/rules.ts';
import { inOneLanguage } from '../files/choose-project.ts';
import { folderOf, isCodeName, keyOf } from '../files/paths.ts';
import { isStudentWork } from '../files/student-files.ts';
import { hasMain } from '../languages/cpp/index.ts';
import { entryPointsOf, hasExports } from '../languages/js/source/paths.ts';
import { isScriptName, type SourceFile } from '../languages/source.ts';
import { filesToHandIn, type Original } from './originals.ts';
import { mayHaveStructure, mayHaveWholeStructure } from './structure-signs.ts';

/** An edit makes a new object of the one file that it changes, so only that is read again. */
const mains = new WeakMap<SourceFile, boolean>();

/** The names of the files in which a program can start, with `main.cpp` first. */
export function mainsOf(files: readonly SourceFile[]): string[] {
  for (const file of files) if (!mains.has(file)) mains.set(file, hasMain(file));
  const scripts = files.filter(({ name }) => isScriptName(name));
  // Where there are tests, a file that exports something is there for them.
  const entries = entryPointsOf(scripts);
  const starts = (file: SourceFile): boolean => entries.includes(file.name) && !(hasTests(scripts) && hasExports(file));
  const names = files.filter((file) => mains.get(file) || starts(file)).map(({ name }) => name);
  return names.sort((a, b) => Number(/^main\./i.test(b)) - Number(/^main\./i.test(a)) || a.localeCompare(b, 'en'));
}

/** The files that are built: those in the language of `main`, or else those that `nemo test` would take. */
export function codeOf(files: readonly SourceFile[], main?: string): SourceFile[] {
  const code = files.filter(({ name }) => isCodeName(name));
  if (main !== undefined) return code.filter(({ name }) => isScriptName(name) === isScriptName(main));
  return inOneLanguage(code.map((file) => ({ path: file.name, file }))).map(({ file }) => file);
}

/** Whether there may be anything to test. */
export const hasTests = (files: readonly SourceFile[], rules?: CourseRules): boolean =>
  rules?.tests !== undefined || files.some(({ name }) => isStudentWork(name)) || mayHaveStructure(files);

/** Whether Run means its `main` and not its tests, until the user chooses. */
export function isProgram(files: readonly SourceFile[], rules?: CourseRules): boolean {
  if (files.length === 0 || hasPlayer(files) || rules?.tests || mayHaveWholeStructure(files)) return false;
  return !hasTests(files) || mainsOf(files).length > 0;
}

/** Whether it includes only headers of C's library, and has none of the words that only C++ has. */
export function looksLikeC(text: string): boolean {
  const isCpp = /#\s*include\s*<(\w+|bits\/.*)>|::|\b(class|new|namespace)\s+\w|\b(template\s*<|nullptr\b)/;
  return /#\s*include\s*<\w+\.h>/.test(text) && !isCpp.test(text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|".*"/g, ''));
}

/** Whether it has statements of TypeScript or JavaScript, and not only data, such as a maze. */
export function looksLikeScript(text: string): boolean {
  const statement =
    /\bconsole\.\w+\s*\(|\bfunction\b[\s*]*[\w$]*\s*[(<]|\bconstructor\s*\(|\)\s*=>|^\s*export\s+(default|class)\b|\bthis\.#?\w+ =/m;
  return !/^\s*#\s*include\b/m.test(text) && statement.test(text);
}

/** Whether a file that comes by itself is a program or a structure. Any other may hold a maze. */
export const isProgramByItself = (file: SourceFile): boolean =>
  mayHaveStructure([file]) || (isScriptName(file.name) ? looksLikeScript(file.text) : hasMain(file));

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
