import type { CourseRules } from '../exercises/nemo/rules.ts';
import type { TestedBuild } from '../exercises/nemo/test-submission.ts';
import { fileOfText } from '../files/lazy-file.ts';
import { assess, specify } from '../grading/assess.ts';
import { ownGradeOf, type PointsTable, pointsTableOf } from '../grading/own-grade.ts';
import { requirementsOf, type Specification } from '../grading/requirements.ts';
import type { SourceFile } from '../languages/source.ts';
import { InputError, reasonOf } from '../text/problem.ts';
import type { Handout } from './handout.ts';
import { codeOf } from './programs.ts';

/** Runs `testSubmission`. */
export type TestCode = (files: readonly SourceFile[], rules: CourseRules) => Promise<TestedBuild>;

export interface ScoredBuild extends TestedBuild {
  readonly points?: PointsTable;
}

/** The starter is tested only once, and not on every Run. */
let latest: { readonly key: string; readonly specification: Specification } | undefined;

/** Tests a project as `nemo grade` would, but for the hidden tests. @throws InputError if nothing can be tested. */
export async function testAsGraded(
  files: readonly SourceFile[],
  handout: Handout,
  test: TestCode,
): Promise<ScoredBuild> {
  const assignment = { ...handout, starter: handout.starter && codeOf(handout.starter) };
  const key = JSON.stringify(assignment);
  if (latest?.key !== key) {
    const specification = await specify(assignment, {
      test: ({ submission, rules }) => test(submission.files, rules).then(({ report }) => report, reasonOf),
    });
    latest = { key, specification };
  }
  const { specification } = latest;

  let build: TestedBuild | undefined;
  const handedIn = files.map(({ name, text }) => fileOfText(name, text));
  const assessment = await assess(handedIn, assignment, requirementsOf(specification, []), {
    async test({ submission, rules }) {
      build = await test(submission.files, rules);
      return build.report;
    },
  });
  if (assessment.report === undefined) throw new InputError(assessment.obstacle);
  const report = { ...assessment.report, notes: [...assessment.notes, ...assessment.report.notes] };
  const points = pointsTableOf(ownGradeOf(assessment, assignment, specification), handout.hidden);
  return { ...(build as TestedBuild), report, points };
}
