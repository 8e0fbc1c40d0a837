import { join } from 'node:path';
import { summarize } from '../../grading/assessment.ts';
import { classFiles, GRADES_CSV } from '../../grading/class-files.ts';
import type { GradeRow } from '../../grading/grade-class.ts';
import { resultOf } from '../../grading/grades-csv.ts';
import { OVERVIEW, pageNames } from '../../grading/page-names.ts';
import { findStudents } from '../../grading/students.ts';
import { CANVAS_CSV, checkColumn, DEFAULT_COLUMN, FEEDBACK_ZIP } from '../../grading/uploads.ts';
import { countOf, plain, shorten } from '../../text/plain.ts';
import { reasonOf } from '../../text/problem.ts';
import { FileError } from '../input.ts';
import { colors, print, printJson, printNotes } from '../output.ts';
import { assessClass } from './assess-class.ts';
import { listClass } from './list-class.ts';
import { type AssignmentFlags, loadAssignment } from './load-assignment.ts';
import { ReportCache } from './report-cache.ts';
import { claimFolder, writeResults } from './results-folder.ts';

export interface GradeFlags extends AssignmentFlags {
  readonly out?: string;
  readonly column?: string;
  readonly json?: boolean;
}

const LONGEST_NAME = 40;

/** `nemo grade` */
export async function runGrade(path: string, flags: GradeFlags): Promise<void> {
  const out = flags.out ?? (flags.json ? undefined : 'grades');
  const column = checkColumn(flags.column ?? DEFAULT_COLUMN);
  const assignment = await loadAssignment(flags, 'need');
  const { students, notes } = await findStudents(await listClass(path, flags.starter, out)).catch((error) => {
    throw new FileError(path, reasonOf(error));
  });
  printNotes(notes, path);
  const pages = pageNames(students.map(({ name }) => name));
  if (out !== undefined) await claimFolder(out, [GRADES_CSV, OVERVIEW, CANVAS_CSV, FEEDBACK_ZIP, ...pages]);

  const cache = out === undefined ? undefined : new ReportCache(out);
  const { rows, notes: remarks } = await assessClass(students, assignment, cache);
  printNotes(remarks);
  if (out !== undefined) {
    const written = classFiles(rows, { starter: assignment.starter, column });
    await writeResults(out, written.files);
    await cache?.prune();
    if (!flags.json) printGrades(rows, out, written.files);
    printNotes(written.notes);
  }
  for (const { student, grade } of flags.json ? rows : [])
    printJson({ student: student.name, score: grade.score, outOf: grade.outOf, ...summarize(grade.assessment) });
}

function printGrades(rows: readonly GradeRow[], out: string, files: ReadonlyMap<string, unknown>): void {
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
  print(`\nWrote ${plain(join(out, GRADES_CSV))}, and ${countOf(rows.length, 'feedback page')} beside it.`);
  print(`Start with ${plain(join(out, OVERVIEW))}, which has the most common bugs.`);
  if (files.has(CANVAS_CSV)) print(`In Canvas, import ${CANVAS_CSV} under Grades.`);
  const isMoodle = rows.some(({ student }) => student.moodle);
  const button = isMoodle ? 'Upload multiple feedback files in a zip' : 'Re-Upload Submissions';
  if (files.has(FEEDBACK_ZIP)) print(`On the assignment’s page, upload ${FEEDBACK_ZIP} with "${button}".`);
  if (untested > 0) print(`Look at the ${countOf(untested, 'submission')} that could not be tested and scored 0.`);
}
