// Takes a teacher's files into a draft.
import { COURSE } from '../../exercises/program/course-tests.ts';
import type { ProgramTest } from '../../exercises/program/program-test.ts';
import { findSources } from '../../files/find-sources.ts';
import type { LazyFile } from '../../files/lazy-file.ts';
import { baseName, isClutter } from '../../files/paths.ts';
import { decodeSource } from '../../files/read-sources.ts';
import type { SourceFile } from '../../languages/source.ts';
import { InputError } from '../../text/problem.ts';
import { findCourse, isInStarter } from '../find-course.ts';
import { bytesOf } from '../originals.ts';
import { combine, fileNamed, haveSameText } from '../project.ts';
import { completed, readFolder } from '../read-folder.ts';
import { type Draft, type DraftTest, endingOf, languagesOf, NEW_DRAFT, starterFiles, withStarter } from './draft.ts';

/** One project's code, and the texts beside it. Any other file is left out. @throws InputError if there is no code. */
export async function readStarter(picked: readonly LazyFile[]): Promise<SourceFile[]> {
  const reading = await readFolder(picked);
  // Of two copies of a file, the one that is taken may be a solution, and the list of names would not show it.
  const copy = reading.originals.find(({ path, isTested }) => !isTested && fileNamed(reading.files, path));
  if (copy) throw new InputError(`There is more than one ${baseName(copy.path)}. Choose only the starter’s files.`);
  const texts = reading.originals
    .filter(({ path }) => /^([^/]+\.(md|txt|csv|tsv|dat)|makefile)$/i.test(path))
    .map((original) => ({ name: original.path, text: decodeSource(bytesOf(original)) }));
  return combine(completed({ ...reading, name: '' }).files, texts);
}

/**
 * A course file with the files that it names. With a starter beside it, it is a whole assignment, and is called `name`.
 * Without one, its tests are added to the draft's, and its points take the place of the draft's. @throws InputError
 */
export async function readDraft(picked: readonly LazyFile[], draft: Draft, name: string): Promise<Draft> {
  const { all, notes } = await findSources(picked);
  const { course, rules, problem } = (await findCourse(all, true)) ?? {};
  if (!course || !rules)
    throw new InputError(problem ?? ['There is no course file, such as course.json.', ...notes].join(' '));
  const inStarter = all.filter(({ path }) => isInStarter(path) && !isClutter(path));
  const base = inStarter.length > 0 ? draftOn(await readStarter(inStarter), name) : draft;

  const tests = (rules.tests ?? []).map((test) => draftTestOf(test, endingOf(base)));
  const own = base.tests.filter((test) => base === draft && !tests.some((other) => other.name === test.name));
  const points = Object.entries(course.points ?? { ...base.points, [COURSE]: 40 }).map(([key, n]) => [key, String(n)]);
  const { order, names, firstIndex, required } = course;
  return {
    ...base,
    points: Object.fromEntries(points),
    tests: [...own, ...tests],
    settings: { order, names, firstIndex, required },
    mazes: rules.mazes ?? {},
  };
}

/** One of our starters is known again by its files. */
function draftOn(ownFiles: readonly SourceFile[], name: string): Draft {
  const ours = (['nemo', 'list', 'explorer'] as const)
    .flatMap((starter) => languagesOf(starter).map((language) => ({ ...NEW_DRAFT, name, starter, language })))
    .find((draft) => haveSameText(starterFiles(draft), ownFiles));
  return ours ? withStarter(ours, ours.starter) : withStarter({ ...NEW_DRAFT, name, ownFiles }, 'own');
}

function draftTestOf(
  { name, points, isHidden = false, program, input = '', output }: ProgramTest,
  usual: string,
): DraftTest {
  const ending = program?.name.replace(/.*\./, '');
  return {
    name,
    points: String(points ?? ''),
    isHidden,
    program: program?.text ?? '',
    ending: ending === usual ? undefined : ending,
    input,
    // Blank lines at the end do not count, so this still asks for no output at all.
    output: output === '' ? '\n' : (output ?? ''),
  };
}
