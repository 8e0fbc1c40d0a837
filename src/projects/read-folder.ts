import { hasPlayer } from '../exercises/nemo/any-files.ts';
import { chooseProject } from '../files/choose-project.ts';
import { findSources } from '../files/find-sources.ts';
import type { LazyFile } from '../files/lazy-file.ts';
import { folderOf, isClutter, isInBuildFolder, isSourceName, keyOf } from '../files/paths.ts';
import { readSources } from '../files/read-sources.ts';
import { sortCanvasFiles } from '../grading/canvas.ts';
import { withStarter } from '../grading/intake.ts';
import type { SourceFile } from '../languages/source.ts';
import { InputError } from '../text/problem.ts';
import { findCourse } from './find-course.ts';
import { readOriginals } from './originals.ts';
import { hasTests, mainsOf } from './programs.ts';
import { fileNamed, type Reading } from './project.ts';

/** What was read, and why its course file cannot be used, if it has such a one. */
export type FolderReading = Omit<Reading, 'name'> & { readonly courseProblem?: string };

/**
 * The code that `nemo test` would choose, or else those of a program, and the rest of their folder. The programs of a
 * course file's tests are not among the code, and the files of its hidden tests are nowhere. @throws InputError
 */
export async function readFolder(handedIn: readonly LazyFile[]): Promise<FolderReading> {
  const found = await findSources(sortCanvasFiles(handedIn));
  const { rules, problem, testFiles = [], hidden = [] } = (await findCourse(found.all)) ?? {};
  const holdsHidden = (file: LazyFile): boolean => hidden.some(({ path }) => `${path}/`.startsWith(`${file.path}/`));
  const all = found.all.filter((file) => !holdsHidden(file));
  const sources = found.sources.filter((file) => !testFiles.includes(file));
  const project = sources.length > 0 ? await chooseProject(sources) : { chosen: [], notes: [] };
  const own = await readSources(project.chosen);
  const main = mainApartFrom(own, sources);
  const files = [...own, ...(await readSources(main))];
  const kept = await readOriginals(files.length > 0 ? all : [], [...project.chosen, ...main]);
  const notes = [...found.notes, ...project.notes, ...kept.notes];
  if (hidden.length > 0)
    notes.push('The files of hidden tests were left out, and are not in the zip that you download.');
  if (problem) notes.push(`The course file was not used. ${problem}`);
  return { files, originals: kept.originals, notes, rules, courseProblem: problem };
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
