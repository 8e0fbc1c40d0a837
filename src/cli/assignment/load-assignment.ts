import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { MAX_COURSE_BYTES, readCourse, rulesOf } from '../../exercises/course/course-file.ts';
import type { TestEntry } from '../../exercises/course/test-entries.ts';
import { DEFAULT_RULES } from '../../exercises/nemo/rules.ts';
import { withoutTestPrograms } from '../../exercises/program/course-tests.ts';
import { findSources } from '../../files/find-sources.ts';
import type { LazyFile } from '../../files/lazy-file.ts';
import { isZipName } from '../../files/paths.ts';
import { readProject } from '../../files/read-project.ts';
import { hiddenTestOf, type StudentsAssignment } from '../../grading/own-grade.ts';
import type { SourceFile } from '../../languages/source.ts';
import { findCourse, isInStarter } from '../../projects/find-course.ts';
import { decodeText } from '../../text/decode.ts';
import { countOf } from '../../text/plain.ts';
import { reasonOf } from '../../text/problem.ts';
import { FileError, loadFile } from '../input.ts';
import { printNotes } from '../output.ts';
import { listPaths } from './list-files.ts';

export interface AssignmentFlags {
  readonly starter?: string;
  readonly course?: string;
}

/**
 * `hidden` tells what to do with hidden tests. Students may be given a course file without the files of those.
 * @throws FileError if the starter, the course file or a file that it names cannot be used.
 */
export async function loadAssignment(flags: AssignmentFlags, hidden: 'need' | 'if-there'): Promise<StudentsAssignment> {
  const assignment: StudentsAssignment =
    flags.course === undefined ? { rules: DEFAULT_RULES, hidden: [] } : await loadCourse(flags.course, hidden);
  const starter =
    flags.starter === undefined ? assignment.starter : await loadStarter(flags.starter, listPaths([flags.starter]));
  return { ...assignment, starter: starter && withoutTestPrograms(starter, assignment.rules.tests) };
}

async function loadCourse(path: string, hidden: 'need' | 'if-there'): Promise<StudentsAssignment> {
  if (isZipName(path)) return loadZip(path);
  const whole = await loadFile(path, MAX_COURSE_BYTES, (bytes) => readCourse(decodeText(bytes)));
  const fromHere = (side: string): string => (isAbsolute(side) ? side : join(dirname(path), side));
  const isThere = ({ program, input, output }: TestEntry): boolean =>
    [program, input, output].every((side) => side === undefined || existsSync(fromHere(side)));
  const tests = whole.tests?.filter((test) => !test.hidden || hidden === 'need' || isThere(test));
  const missing = whole.tests?.filter((test) => !tests?.includes(test)) ?? [];
  if (missing.length > 0)
    printNotes([`Left out ${countOf(missing.length, 'hidden test')}, because only your teacher has the files.`]);
  const course = { ...whole, tests };
  return {
    course,
    hidden: missing.map(hiddenTestOf),
    rules: await rulesOf(course, (side, read) => loadFile(fromHere(side), MAX_COURSE_BYTES, read), true),
  };
}

/** As the page writes it for a teacher: a course file, all of its files, and perhaps `starter/`. */
async function loadZip(path: string): Promise<StudentsAssignment> {
  const { all, sources, notes } = await findSources(listPaths([path]));
  const found = await findCourse(all, true).catch((error) => {
    throw new FileError(path, reasonOf(error));
  });
  const { course, rules, problem = ['It has no course file, such as course.json.', ...notes].join(' ') } = found ?? {};
  if (!rules) throw new FileError(path, problem);
  const given = sources.filter((file) => isInStarter(file.path));
  return { course, rules, hidden: [], starter: given.length > 0 ? await loadStarter(path, given) : undefined };
}

async function loadStarter(path: string, all: readonly LazyFile[]): Promise<SourceFile[]> {
  const { files, notes } = await readProject(all).catch((error) => {
    throw new FileError(path, reasonOf(error));
  });
  if (files.length === 0) throw new FileError(path, ['The starter has no code.', ...notes].join(' '));
  return files;
}
