// The grade as a student sees it before handing in: by the rules of `nemo grade`, but without the hidden tests.
import { nameOfPart, PARTS } from '../exercises/nemo/rules.ts';
import { COURSE, HIDDEN } from '../exercises/program/course-tests.ts';
import type { ProgramTest } from '../exercises/program/program-test.ts';
import { failAll } from '../exercises/report.ts';
import type { Assignment } from './assess.ts';
import type { Assessment } from './assessment.ts';
import { type Grade, gradeOf, type Mark, scoreOf, worthOf } from './marks.ts';
import { requirementsOf, type Specification } from './requirements.ts';

/** All that a student may know of a hidden test. */
export type HiddenTest = Pick<ProgramTest, 'name' | 'points'>;

export interface StudentsAssignment extends Assignment {
  /** The tests that only the teacher can run. They are not among the rules. */
  readonly hidden: readonly HiddenTest[];
}

/** One line of a table of points. */
export interface PointsRow {
  readonly title: string;
  /** Absent for a hidden test. */
  readonly score?: number;
  readonly outOf: number;
}

export const hiddenTestOf = ({ name, points }: HiddenTest): HiddenTest => ({ name, points });

/** A hidden test counts as failed, so that every other test is worth what it is to the teacher. */
export function ownGradeOf(
  assessment: Assessment,
  { course, rules, hidden }: StudentsAssignment,
  specification: Specification,
): Grade {
  const required = requirementsOf(specification, assessment.report ? [assessment.report] : []);
  const scheme = { points: course?.points, tests: [...(rules.tests ?? []), ...hidden], required };
  if (assessment.report === undefined) return gradeOf(assessment, scheme);
  const planned = hidden.map(({ name }) => ({ part: COURSE, id: name, title: name }));
  const notRun = failAll(planned, [{ fault: HIDDEN, message: 'It was not run.', exhibits: [] }]);
  const report = { ...assessment.report, tests: [...assessment.report.tests, ...notRun] };
  return gradeOf({ ...assessment, report }, scheme);
}

/** Each part that has points, each hidden test, and last the total. */
export function pointsRows({ marks, score, outOf }: Grade, hidden: readonly HiddenTest[]): PointsRow[] {
  const isHidden = ({ part, title }: Mark): boolean => part === COURSE && hidden.some(({ name }) => name === title);
  const parts = PARTS.map((part) => {
    const own = marks.filter((mark) => mark.part === part && !isHidden(mark));
    return { title: nameOfPart(part), score: scoreOf(own), outOf: worthOf(own) };
  });
  const unknown = marks.filter(isHidden).map((mark) => ({ title: `Hidden: ${mark.title}`, outOf: worthOf([mark]) }));
  return [...[...parts, ...unknown].filter((row) => row.outOf > 0), { title: 'Total', score, outOf }];
}

/** As in `12.5 of 40`, or `? of 5`. */
export const pointsText = ({ score, outOf }: PointsRow): string => `${score ?? '?'} of ${outOf}`;

/** What is said under the table, if it has hidden tests. */
export function hiddenNote(rows: readonly PointsRow[]): string | undefined {
  if (rows.every(({ score }) => score !== undefined)) return undefined;
  return 'Only your teacher can run a hidden test. Its points add to your total if it passes.';
}
