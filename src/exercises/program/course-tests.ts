// Builds the programs that a teacher's tests need, and runs those tests.
import { stemOf } from '../../files/student-files.ts';
import { languageNameOf } from '../../languages/choose.ts';
import type { Language, Program } from '../../languages/program.ts';
import { isScriptName, type SourceFile } from '../../languages/source.ts';
import { InputError, reasonOf } from '../../text/problem.ts';
import { type Diagnosis, diagnoseCompileError, type Part, type TestResult } from '../report.ts';
import { buildProgram } from './build-program.ts';
import { type ProgramTest, recordProgramTest, runProgramTest } from './program-test.ts';
import type { ProgramRecording } from './record-program.ts';

/** The part that a teacher's tests make up. */
export const COURSE: Part = 'course';
/** The fault of a hidden test, whatever went wrong. */
export const HIDDEN = 'hidden-test';

export interface CourseRecording extends ProgramRecording {
  /** The teacher's program, under the name that the recording's places use. */
  readonly testFile?: SourceFile;
}

export interface CourseResult extends TestResult {
  /** Absent if the test is hidden, or could not be built. */
  record?(): CourseRecording;
}

type Built = { readonly program: Program; readonly testFile?: SourceFile } | Diagnosis;

/** After so many tests have run out of steps, the rest get a share of them, so that the report still comes in time. */
const SLOW_TESTS = 3;
const SHARE_OF_STEPS = 1 / 20;

/** A folder of code may also hold the course's own files, which are no part of the student's work. */
export function withoutTestPrograms(files: readonly SourceFile[], tests: readonly ProgramTest[] = []): SourceFile[] {
  return files.filter(
    ({ name, text }) => !tests.some(({ program }) => program?.name === name && program.text === text),
  );
}

export async function runCourseTests(
  files: readonly SourceFile[],
  tests: readonly ProgramTest[],
  language: Language,
): Promise<CourseResult[]> {
  const builds = new Map<string | undefined, Built>();
  const results: CourseResult[] = [];
  let slow = 0;
  for (const test of tests) {
    const key = JSON.stringify(test.program);
    const built = builds.get(key) ?? (await build(files, test.program, language));
    builds.set(key, built);
    if ('fault' in built) results.push(resultOf(test, [built]));
    else {
      const { program, testFile } = built;
      const run = runProgramTest(program, test, slow < SLOW_TESTS ? 1 : SHARE_OF_STEPS);
      if (run.isOutOfSteps) slow++;
      const record = (): CourseRecording => ({ ...recordProgramTest(program, test, run), testFile });
      const diagnoses = run.diagnoses.map((one) => withTestLine(one, testFile));
      results.push(resultOf(test, diagnoses, record));
    }
  }
  return results;
}

/** All that a report knows of a test comes through here, so nothing of a hidden one can be shown by mistake. */
function resultOf(test: ProgramTest, diagnoses: readonly Diagnosis[], record?: () => CourseRecording): CourseResult {
  const planned = { part: COURSE, id: test.name, title: test.name };
  if (!test.isHidden) return { ...planned, failures: diagnoses.map((one) => ({ part: COURSE, ...one })), record };
  const failure = { part: COURSE, fault: HIDDEN, message: `The hidden test "${test.name}" fails.`, exhibits: [] };
  return { ...planned, failures: diagnoses.length > 0 ? [failure] : [] };
}

async function build(files: readonly SourceFile[], given: SourceFile | undefined, language: Language): Promise<Built> {
  try {
    if (given) return await buildWith(given, files, language);
    const { program, error } = await buildProgram(language, files);
    return error ? diagnoseCompileError(error) : { program };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: 'compile', message: reasonOf(error), exhibits: [] };
  }
}

/** An error in a function that the test does not call is no obstacle. @throws InputError */
async function buildWith(given: SourceFile, files: readonly SourceFile[], language: Language): Promise<Built> {
  if (languageNameOf([given]) !== languageNameOf(files))
    throw new InputError(`The test's program, ${given.name}, is in a different language from this code.`);
  const isTaken = files.some(({ name }) => stemOf(name) === stemOf(given.name));
  const testFile = { ...given, name: isTaken ? `course-${given.name}` : given.name };
  const all = [testFile, ...files.map((file) => (language.hasMain(file) ? withoutMain(file) : file))];
  const { program, error } = await buildProgram(language, all, testFile.name, true);
  const obstacle = program.functions.some(({ name }) => name === 'main') ? undefined : error;
  return obstacle ? withTestLine(diagnoseCompileError(obstacle), testFile) : { program, testFile };
}

/** The rest of the file is kept, since a list may be written beside `main`. No line moves. */
function withoutMain(file: SourceFile): SourceFile {
  if (isScriptName(file.name)) return file;
  const text = file.text.replace(/\b(int\s+|void\s+)?main(?=\s*\()/g, (_, type = 'int ') => `${type}student_main`);
  return { ...file, text };
}

/** A report quotes only the student's files, so a line of the teacher's goes with the diagnosis. */
function withTestLine(diagnosis: Diagnosis, testFile: SourceFile | undefined): Diagnosis {
  const { place, exhibits } = diagnosis;
  if (!testFile || place?.file !== testFile.name) return diagnosis;
  const lines = [testFile.text.split('\n')[place.line - 1]?.trim() ?? ''];
  return { ...diagnosis, exhibits: [{ title: `Line ${place.line} of the test`, lines }, ...exhibits] };
}
