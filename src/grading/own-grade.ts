// The grade as a student sees it before handing in: by the rules of `nemo grade`, but without the hidden tests.
import { nameOfPart, PARTS } from '../exercises/nemo/rules.ts';
import { COURSE, HIDDEN } from '../exercises/program/course-tests.ts';
import type { ProgramTest } from '../exercises/program/program-test.ts';
import { failAll } from '../exercises/report.ts';
import { someOf } from '../text/plain.ts';
import type { Assignment } from './assess.ts';
import type { Assessment } from './assessment.ts';
import { type Grade, gradeOf, lackingIn, type Mark, scoreOf, worthOf } from './marks.ts';
import { requirementsOf, type Specification } from './requirements.ts';

/** All that a student may know of a hidden test. */
export type HiddenTest = Pick<ProgramTest, 'name' | 'points'>;

export interface StudentsAssignment extends Assignment {
  /** The tests that only the teacher can run. They are not among the rules. */
  readonly hidden: readonly HiddenTest[];
}

export interface PointsTable {
  /** The points are as in `12.5 of 40`, or `? of 5` for a hidden test. */
  readonly rows: readonly { readonly title: string; readonly points: string }[];
  readonly notes: readonly string[];
  /** A sentence on what has points and is not there, if anything is. */
  readonly missing?: string;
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
export function pointsTableOf(grade: Grade, hidden: readonly HiddenTest[]): PointsTable {
  const { marks, score, outOf } = grade;
  const isHidden = ({ part, title }: Mark): boolean => part === COURSE && hidden.some(({ name }) => name === title);
  const counted = marks.filter(({ worth }) => worth > 0);
  const parts = PARTS.flatMap((part) => {
    const own = counted.filter((mark) => mark.part === part && !isHidden(mark));
    return own.length > 0 ? { title: nameOfPart(part), points: `${scoreOf(own)} of ${worthOf(own)}` } : [];
  });
  const unknown = counted
    .filter(isHidden)
    .map((mark) => ({ title: `Hidden: ${mark.title}`, points: `? of ${worthOf([mark])}` }));
  const hasOneMode = counted.some(({ part, test }) => part === 'teleport' && test?.part === 'smooth');
  const notes = [
    ...(hasOneMode ? ['The tests of the smooth search also count for the teleporting points.'] : []),
    ...(unknown.length > 0 ? ['Only your teacher can run a hidden test. If it passes, its points are added.'] : []),
  ];
  const lacking = lackingIn(grade);
  const missing = lacking.length > 0 ? `These are also graded, but are missing: ${someOf(lacking, 20)}.` : undefined;
  return { rows: [...parts, ...unknown, { title: 'Total', points: `${score} of ${outOf}` }], notes, missing };
}
