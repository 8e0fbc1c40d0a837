import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { type Assessment, summarize } from '../../grading/assessment.ts';
import { feedbackPage } from '../../grading/feedback-page.ts';
import { type GradeRow, gradesCsv, resultOf } from '../../grading/grades-csv.ts';
import { gradeOf } from '../../grading/marks.ts';
import { pageNames } from '../../grading/page-names.ts';
import type { Student } from '../../grading/student.ts';
import { findStudents } from '../../grading/students.ts';
import { countOf, plain, shorten } from '../../text/plain.ts';
import { reasonOf } from '../../text/problem.ts';
import { FileError } from '../input.ts';
import { colors, print, printJson, printNotes } from '../output.ts';
import { assess } from './assess.ts';
import { listClass } from './list-class.ts';
import { type Assignment, type AssignmentFlags, loadAssignment } from './load-assignment.ts';
import { showProgress } from './progress.ts';
import { claimFolder, writeResults } from './results-folder.ts';
import { Tester } from './tester.ts';

export interface GradeFlags extends AssignmentFlags {
  readonly out?: string;
  readonly json?: boolean;
}

const CSV = 'grades.csv';
const BYTES_A_TESTER = 2 ** 30;
const BAR_WIDTH = 24;
const LONGEST_NAME = 40;

/** `nemo grade` */
export async function runGrade(path: string, flags: GradeFlags): Promise<void> {
  const out = flags.out ?? (flags.json ? undefined : 'grades');
  const assignment = await loadAssignment(flags);
  const { students, notes } = await findStudents(await listClass(path, flags.starter, out)).catch((error) => {
    throw new FileError(path, reasonOf(error));
  });
  printNotes(notes, path);
  const pages = pageNames(students.map(({ name }) => name));
  if (out !== undefined) await claimFolder(out, [CSV, ...pages]);

  const assessments = await assessAll(students, assignment);
  const rows = students.map((student, i): GradeRow => {
    const grade = gradeOf(assessments[i] as Assessment, assignment.points);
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

/** On every core, as far as the memory goes. */
async function assessAll(students: readonly Student[], assignment: Assignment): Promise<Assessment[]> {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const count = Math.min(availableParallelism(), Math.max(1, Math.floor(memory / BYTES_A_TESTER)));
  const testers = Array.from({ length: count }, () => new Tester());
  const assessments: Assessment[] = [];
  // The testers share this iterator, so each takes the next student when it is free.
  const waiting = students.entries();
  let done = 0;
  const advance = (): void => {
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / students.length)).padEnd(BAR_WIDTH, '.');
    showProgress(`[${bar}] ${done++} of ${countOf(students.length, 'student')}`);
  };
  advance();
  const outcomes = await Promise.allSettled(
    testers.map(async (tester) => {
      try {
        for (const [i, { files }] of waiting) {
          assessments[i] = await assess(() => files, assignment, tester);
          advance();
        }
      } finally {
        tester.stop();
      }
    }),
  );
  showProgress();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return assessments;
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
