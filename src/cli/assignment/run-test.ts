import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { COURSE_FILE_LINE } from '../../exercises/bindings.ts';
import { warnOfLostChanges } from '../../exercises/nemo/hand-in.ts';
import { isNemoProject } from '../../files/student-files.ts';
import { assess, specify } from '../../grading/assess.ts';
import { type Assessment, summarize } from '../../grading/assessment.ts';
import { gradescopeResults, gradeWithoutClass } from '../../grading/gradescope.ts';
import { ownGradeOf, pointsTableOf, type StudentsAssignment } from '../../grading/own-grade.ts';
import { requirementsOf, type Specification } from '../../grading/requirements.ts';
import { reasonOf } from '../../text/problem.ts';
import { FileError } from '../input.ts';
import { BAD_INPUT, NEGATIVE, OK, printErrors, printJson, printNotes } from '../output.ts';
import { listPaths } from './list-files.ts';
import { type AssignmentFlags, loadAssignment } from './load-assignment.ts';
import { withNeededFiles } from './needed-files.ts';
import { printReport } from './print-report.ts';
import { showProgress } from './progress.ts';
import { Tester } from './tester.ts';
import { watch } from './watch.ts';
import { writing } from './writing.ts';

export interface TestFlags extends AssignmentFlags {
  readonly watch?: boolean;
  readonly json?: boolean;
  readonly gradescope?: string;
}

const CLEAR_SCREEN = '\x1b[H\x1b[2J';
const ADD_COURSE = 'To test with a course file, add --course course.json.';
const WRONG_FOLDER =
  'Add the path of your project’s folder, as in "nemo test my-fish". To start one, run "nemo new my-fish".';

/** `nemo test` */
export async function runTest(paths: readonly string[], flags: TestFlags): Promise<void> {
  const assignment = await loadAssignment(flags, flags.gradescope === undefined ? 'if-there' : 'need');
  const tester = new Tester();
  try {
    const specification = await specify(assignment, tester);
    const run = async (): Promise<Assessment> => {
      try {
        showProgress('Compiling and testing…');
        return await assess(listPaths(withNeededFiles(paths)), assignment, requirementsOf(specification, []), tester);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        return { obstacle: `${error.file}: ${reasonOf(error)}` };
      } finally {
        showProgress();
      }
    };
    if (!flags.watch) return await show(await run(), assignment, specification, flags);
    await watch(paths, run, async (assessment) => {
      if (!flags.json) process.stdout.write(process.stdout.isTTY ? CLEAR_SCREEN : '\n');
      await show(assessment, assignment, specification, flags);
      process.stderr.write(
        `\nTested at ${new Date().toLocaleTimeString()}. Save a file to test again, or press Ctrl-C.\n`,
      );
    });
  } finally {
    tester.stop();
  }
}

async function show(
  assessment: Assessment,
  assignment: StudentsAssignment,
  specification: Specification,
  { json, gradescope }: TestFlags,
): Promise<void> {
  const { course, starter, hidden } = assignment;
  const grade = (gradescope === undefined ? ownGradeOf : gradeWithoutClass)(assessment, assignment, specification);
  // First, since a closed pipe ends the process.
  if (gradescope !== undefined) {
    await writing(gradescope, async () => {
      await mkdir(dirname(gradescope), { recursive: true });
      await writeFile(gradescope, `${JSON.stringify(gradescopeResults(grade), null, 2)}\n`);
    });
  }
  if (assessment.report === undefined) {
    process.exitCode = BAD_INPUT;
    printErrors([assessment.obstacle]);
    if (assessment.isEmpty) printNotes([WRONG_FOLDER]);
    return;
  }
  process.exitCode = assessment.report.ok ? OK : NEGATIVE;
  const points = pointsTableOf(grade, hidden);
  const gaps = points.missing ? [points.missing] : [];
  const exhibits = assessment.report.failures.flatMap((failure) => failure.exhibits);
  const advice = !course && exhibits.some(({ title }) => title === COURSE_FILE_LINE) ? [ADD_COURSE] : [];
  printNotes([...assessment.notes, ...assessment.report.notes, ...gaps, ...advice]);
  // Any other list may be nobody's assignment.
  const isGraded = course !== undefined || starter !== undefined || isNemoProject(assessment.submission.files);
  const heading = course ? 'Points:' : 'Points (your course may use different ones):';
  if (json) printJson(summarize(assessment));
  else printReport(assessment, isGraded ? { heading, ...points } : undefined);
  // Last, so that it is not scrolled away. A starter that was named has replaced the changed files already.
  const warning = starter === undefined ? warnOfLostChanges(assessment.submission.files) : undefined;
  if (warning !== undefined) printNotes([warning]);
}
