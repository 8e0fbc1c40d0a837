import type { Report } from '../exercises/report.ts';
import { joinWithAnd } from '../text/plain.ts';
import { type Assignment, assess, type SubmissionTester, specify } from './assess.ts';
import type { Assessment } from './assessment.ts';
import { type Grade, gradeOf } from './marks.ts';
import { differsFrom, type Requirements, requirementsOf } from './requirements.ts';
import type { Student } from './student.ts';

/** What a teacher has changed by hand. */
export interface Adjustment {
  /** In place of the tests' score. */
  readonly score?: number;
  /** For the student. */
  readonly comment: string;
}

export interface GradeRow {
  readonly student: Student;
  readonly grade: Grade;
  readonly adjustment?: Adjustment;
}

export const finalScoreOf = ({ grade, adjustment }: Omit<GradeRow, 'student'>): number =>
  adjustment?.score ?? grade.score;

/** Keeps reports for a later run of the same version. A key is long, since it holds the code and the rules. */
export interface ReportStore {
  get(key: string): Promise<Report | undefined>;
  set(key: string, report: Report): Promise<void>;
}

export interface Grading {
  /** Each tests one student at a time, and all of them work at once. */
  readonly testers: readonly SubmissionTester[];
  readonly store?: ReportStore;
  /** Gets the rows so far. Until the end, a score may still change with what the rest of the class has. */
  onProgress?(rows: readonly GradeRow[], done: number, total: number): void;
}

/** A row for each student, in their order. It throws what a tester throws, once the others have stopped. */
export async function gradeClass(
  students: readonly Student[],
  assignment: Assignment,
  { store, onProgress, ...grading }: Grading,
): Promise<{ rows: GradeRow[]; notes: string[]; required: Requirements }> {
  const testers = grading.testers.map((tester) => (store ? withStore(tester, store) : tester));
  const specification = await specify(assignment, testers[0] as SubmissionTester);
  const assessments = new Map<Student, Assessment>();
  const requirementsNow = (): Requirements =>
    requirementsOf(
      specification,
      [...assessments.values()].flatMap(({ report }) => report ?? []),
    );
  // The rows are asked for after each student, and what is required seldom changes.
  let graded = { key: '', grades: new WeakMap<Assessment, Grade>() };
  const rowsUnder = (required: Requirements): GradeRow[] => {
    const scheme = { points: assignment.course?.points, tests: assignment.rules.tests, required };
    const key = JSON.stringify(required);
    if (key !== graded.key) graded = { key, grades: new WeakMap() };
    return students.flatMap((student) => {
      const assessment = assessments.get(student);
      if (!assessment) return [];
      const grade = graded.grades.get(assessment) ?? gradeOf(assessment, scheme);
      graded.grades.set(assessment, grade);
      return { student, grade };
    });
  };
  const assessAll = async (some: readonly Student[], required: Requirements): Promise<void> => {
    // The testers share this iterator, so each takes the next student when it is free.
    const waiting = some.values();
    let done = 0;
    const work = async (tester: SubmissionTester): Promise<void> => {
      for (const student of waiting) {
        assessments.set(student, await assess(student.files, assignment, required, tester));
        onProgress?.(rowsUnder(requirementsNow()), ++done, some.length);
      }
    };
    for (const outcome of await Promise.allSettled(testers.map(work)))
      if (outcome.status === 'rejected') throw outcome.reason;
  };

  const known = requirementsNow();
  onProgress?.([], 0, students.length);
  await assessAll(students, known);

  // The rest of what is required is known only now, and changes the tests of those who have more or less.
  const required = requirementsNow();
  const learned = Object.entries(required.methods).flatMap(([role, name]) => (role in known.methods ? [] : name));
  const others = students.filter((student) => {
    const report = assessments.get(student)?.report;
    // Nemo's tests do not depend on what is required.
    return learned.length > 0 && report && !report.isNemo && differsFrom(report, required.methods);
  });
  await assessAll(others, required);
  const methods = joinWithAnd([...new Set(learned)]);
  const note = `These methods were required, because at least half of the class has them: ${methods}. To decide this yourself, add a starter or a course file.`;
  return { rows: rowsUnder(required), notes: others.length > 0 ? [note] : [], required };
}

/** A submission that got no report may have been short of time or memory, so it is tried again in the next run. */
function withStore(tester: SubmissionTester, store: ReportStore): SubmissionTester {
  return {
    async test(request) {
      const key = JSON.stringify(request);
      const kept = await store.get(key);
      const report = kept ?? (await tester.test(request));
      if (!kept && typeof report !== 'string') await store.set(key, report);
      return report;
    },
  };
}
