import type { LazyFile } from '../files/lazy-file.ts';
import { folderOf, isClutter, isInBuildFolder, isSourceName, keyOf } from '../files/paths.ts';
import { readProject } from '../files/read-project.ts';
import { readSources } from '../files/read-sources.ts';
import { sortCanvasFiles } from '../grading/canvas.ts';
import { withStarter } from '../grading/intake.ts';
import type { SourceFile } from '../languages/source.ts';
import { InputError } from '../text/problem.ts';
import { readOriginals } from './originals.ts';
import { hasPlayer, hasTests, mainsOf } from './programs.ts';
import { fileNamed, type Reading } from './project.ts';

/** The code that `nemo test` would choose, or else those of a program, and the rest of their folder. @throws InputError */
export async function readFolder(handedIn: readonly LazyFile[]): Promise<Omit<Reading, 'name'>> {
  const project = await readProject(sortCanvasFiles(handedIn));
  const { notes, all } = project;
  const chosen = [...project.chosen, ...mainApartFrom(project.files, all)];
  const files = [...project.files, ...(await readSources(chosen.slice(project.chosen.length)))];
  const kept = await readOriginals(files.length > 0 ? all : [], chosen);
  return { files, originals: kept.originals, notes: [...notes, ...kept.notes] };
}

/** The tests leave out a folder that has a `main.cpp` of its own, such as `src` beside `include`. A program needs it. */
function mainApartFrom(files: readonly SourceFile[], all: readonly LazyFile[]): LazyFile[] {
  const others = all.filter(({ path }) => isSourceName(path) && !isClutter(path) && !fileNamed(files, path));
  const [main, another] = others.filter(({ path }) => /^main\./.test(keyOf(path)) && !isInBuildFolder(path));
  if (!main || another || hasPlayer(files) || mainsOf(files).length > 0) return [];
  return others.filter(({ path }) => folderOf(path) === folderOf(main.path));
}

/** An assignment gets the starter's files, as `nemo test` adds them. @throws InputError if there is no code. */
export function completed(reading: Reading, starter?: readonly SourceFile[]): Reading {
  if (reading.files.length === 0)
    throw new InputError(['It has no files of C, C++, TypeScript or JavaScript.', ...reading.notes].join(' '));
  if (!hasTests(reading.files)) return reading;
  const { submission, notes } = withStarter(reading, { starter });
  return { ...reading, files: submission.files, notes };
}
