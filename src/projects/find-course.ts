import { type Course, MAX_COURSE_BYTES, readCourse, rulesOf } from '../exercises/course/course-file.ts';
import type { CourseRules } from '../exercises/nemo/rules.ts';
import type { LazyFile } from '../files/lazy-file.ts';
import { baseName, folderOf, isClutter, isCodeName, keyOf } from '../files/paths.ts';
import { decodeSource } from '../files/read-sources.ts';
import { decodeText } from '../text/decode.ts';
import { quote } from '../text/plain.ts';
import { formatProblem, InputError, tooLarge } from '../text/problem.ts';

/** A course file that came with other files. */
export interface FoundCourse {
  readonly course?: Course;
  /** They have no hidden test, unless those were asked for. */
  readonly rules?: CourseRules;
  /** Why there are no rules. */
  readonly problem?: string;
  /** The programs, inputs and outputs of its tests, and those among them that only hidden tests use. */
  readonly testFiles: readonly LazyFile[];
  readonly hidden: readonly LazyFile[];
}

const COURSE_KEYS = /"(order|names|firstIndex|points|required|mazes|tests)"\s*:/;

export const isCourseName = (name: string): boolean => /course.*\.json$/i.test(baseName(name));

/** A teacher's folder or zip has the starter there, beside the course file. */
export const isInStarter = (path: string): boolean => /(^|\/)starter\//.test(path);

/**
 * Among code, a course file is known by its name or its keys. The one nearest the top counts.
 * @throws InputError if it is so broken that the files of its hidden tests cannot be told from the others.
 */
export async function findCourse(all: readonly LazyFile[], withHidden = false): Promise<FoundCourse | undefined> {
  const files = all.filter(({ path, obstacle }) => obstacle === undefined && !isClutter(path));
  const hasCode = files.some(({ path }) => isCodeName(path));
  const candidates = files.filter(({ path, size }) => /\.json$/i.test(path) && size <= MAX_COURSE_BYTES);
  for (const file of candidates.sort((a, b) => folderOf(a.path).length - folderOf(b.path).length)) {
    const text = await file
      .read()
      .then(decodeSource)
      .catch(() => '');
    if (!hasCode || isCourseName(file.path) || (/"version"\s*:\s*\d/.test(text) && COURSE_KEYS.test(text)))
      return openCourse(file, files, /"hidden"/.test(text), withHidden);
  }
  return undefined;
}

async function openCourse(
  file: LazyFile,
  files: readonly LazyFile[],
  mayHide: boolean,
  withHidden: boolean,
): Promise<FoundCourse> {
  const explain = (error: unknown): string => {
    if (!(error instanceof InputError)) throw error;
    return error.problems.map((problem) => formatProblem(problem, baseName(file.path))).join(' ');
  };
  let course: Course;
  try {
    course = readCourse(decodeText(await file.read()));
  } catch (error) {
    if (mayHide) throw new InputError(explain(error));
    return { problem: explain(error), testFiles: [], hidden: [] };
  }

  const { tests = [], mazePaths } = course;
  const [shown, secret] = [false, true].map((isHidden) =>
    tests
      .filter(({ hidden = false }) => hidden === isHidden)
      .flatMap(({ program, input, output }) => [program, input, output].filter((path) => path !== undefined)),
  ) as [string[], string[]];
  const named = [...shown, ...secret, ...Object.values(mazePaths)];
  const byPath = new Map(files.map((each) => [tidy(each.path), each]));
  // Files that are picked together have lost their folders.
  const guess = (path: string): LazyFile | undefined =>
    byPath.get(tidy(folderOf(file.path) + path)) ?? byPath.get(keyOf(path));
  const fileAt = (path: string): LazyFile | undefined =>
    named.every((other) => tidy(other) === tidy(path) || guess(other) !== guess(path)) ? guess(path) : undefined;
  const testFiles = [...shown, ...secret].flatMap((path) => guess(path) ?? []);
  const hidden = secret.flatMap((path) => guess(path) ?? []).filter((each) => !shown.map(fileAt).includes(each));

  const rules = rulesOf(
    course,
    async (path, read) => {
      const found = fileAt(path);
      if (found === undefined)
        throw new InputError(`It names ${quote(path)}. Open it together with the files that it names.`);
      if (found.size > MAX_COURSE_BYTES) throw tooLarge('file', MAX_COURSE_BYTES);
      return read(await found.read());
    },
    withHidden,
  );
  return rules.then(
    (rules) => ({ course, rules, testFiles, hidden }),
    (error) => ({ problem: explain(error), testFiles, hidden }),
  );
}

/** Without `.` and `..`, and in lower case. */
function tidy(path: string): string {
  const names: string[] = [];
  for (const name of path.toLowerCase().split('/')) {
    if (name === '..') names.pop();
    else if (name !== '.') names.push(name);
  }
  return names.join('/');
}
