import { join } from 'node:path';
import { type Assessment, summarize } from '../../grading/assessment.ts';
import { feedbackPage } from '../../grading/feedback-page.ts';
import { type GradeRow, gradesCsv, resultOf } from '../../grading/grades-csv.ts';
import { gradeOf } from '../../grading/marks.ts';
import { pageNames } from '../../grading/page-names.ts';
import { findStudents } from '../../grading/students.ts';
import { countOf, plain, shorten } from '../../text/plain.ts';
import { reasonOf } from '../../text/problem.ts';
import { FileError } from '../input.ts';
import { colors, print, printJson, printNotes } from '../output.ts';
import { assessClass } from './assess-class.ts';
import { listClass } from './list-class.ts';
import { type AssignmentFlags, loadAssignment } from './load-assignment.ts';
import { claimFolder, writeResults } from './results-folder.ts';

export interface GradeFlags extends AssignmentFlags {
  readonly out?: string;
  readonly json?: boolean;
}

const CSV = 'grades.csv';
const LONGEST_NAME = 40;

/** `nemo grade` */
export async function runGrade(path: string, flags: GradeFlags): Promise<void> {
  const out = flags.out ?? (flags.json ? undefined : 'grades');
  const assignment = await loadAssignment(flags, 'need');
  const { students, notes } = await findStudents(await listClass(path, flags.starter, out)).catch((error) => {
    throw new FileError(path, reasonOf(error));
  });
  printNotes(notes, path);
  const pages = pageNames(students.map(({ name }) => name));
  if (out !== undefined) await claimFolder(out, [CSV, ...pages]);

  const { assessments, required } = await assessClass(students, assignment);
  const scheme = { points: assignment.course?.points, tests: assignment.rules.tests, required };
  const rows = students.map((student, i): GradeRow => {
    const grade = gradeOf(assessments[i] as Assessment, scheme);
    return { student, grade, page: pages[i] as string };
  });

  if (out !== undefined) {
    const files = rows.map(({ student, grade, page }) => [page, feedbackPage(student.name, grade)] as const);
    await writeResults(out, new Map([[CSV, gradesCsv(rows)], ...files]));
  }
  if (flags.json) {
    for (const { student, grade } of rows) {
      printJson({ student: student.name, score: grade.score, outOf: grade.outOf, ...summarize(grade.assessment) });
    }
  } else if (out !== undefined) printGrades(rows, out);
}

function printGrades(rows: readonly GradeRow[], out: string): void {
  const names = rows.map(({ student }) => shorten(plain(student.name), LONGEST_NAME));
  const width = Math.max(...names.map((name) => name.length));
  for (const [i, { grade }] of rows.entries()) {
    const { assessment, score, outOf } = grade;
    const result = assessment.report
      ? resultOf(grade)
      : colors.red(`${resultOf(grade)}. ${plain(assessment.obstacle)}`);
    print(`${names[i]?.padEnd(width)}  ${score.toFixed(2).padStart(6)} of ${outOf}  ${result}`);
  }
  const untested = rows.filter(({ grade }) => grade.assessment.report === undefined).length;
  print(`\nWrote ${plain(join(out, CSV))}, and ${countOf(rows.length, 'feedback page')} beside it.`);
  if (untested > 0) print(`Look at the ${countOf(untested, 'submission')} that could not be tested, and scored 0.`);
}
