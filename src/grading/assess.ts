// From what one student handed in to a report. The command and the page differ only in how they run the tests.
import type { Course } from '../exercises/course/course-file.ts';
import type { CourseRules, Submission } from '../exercises/nemo/rules.ts';
import type { Report } from '../exercises/report.ts';
import type { LazyFile } from '../files/lazy-file.ts';
import { isNemoProject } from '../files/student-files.ts';
import type { SourceFile } from '../languages/source.ts';
import { reasonOf } from '../text/problem.ts';
import type { Assessment } from './assessment.ts';
import { type Intake, NoSubmissionError, takeIn } from './intake.ts';
import type { Requirements, Specification } from './requirements.ts';

/** What is the same for every student. */
export interface Assignment {
  readonly rules: CourseRules;
  readonly course?: Pick<Course, 'points' | 'required'>;
  readonly starter?: readonly SourceFile[];
}

export interface TestRequest {
  readonly submission: Submission;
  readonly rules: CourseRules;
}

/** Runs `testSubmission` where it can be stopped, on one submission at a time. */
export interface SubmissionTester {
  /** The report, or why this submission has none. It throws only if no submission can be tested. */
  test(request: TestRequest): Promise<Report | string>;
}

/** Tests the starter by itself, to learn what it asks for. */
export async function specify(
  { rules, course, starter }: Assignment,
  tester: SubmissionTester,
): Promise<Specification> {
  const said = { required: course?.required, names: rules.names };
  if (!starter || rules.hasOnlyTests) return said;
  const report = await tester.test({ submission: { files: starter }, rules: { ...rules, tests: undefined } });
  return { ...said, starter: typeof report === 'string' ? undefined : report, isNemoStarter: isNemoProject(starter) };
}

/** Nothing in what was handed in makes this throw. */
export async function assess(
  handedIn: readonly LazyFile[],
  { rules, starter }: Assignment,
  { methods }: Requirements,
  tester: SubmissionTester,
): Promise<Assessment> {
  let intake: Intake;
  try {
    intake = await takeIn(handedIn, { starter });
  } catch (error) {
    return { obstacle: reasonOf(error), isEmpty: error instanceof NoSubmissionError };
  }
  const required = Object.keys(methods).length > 0 ? methods : undefined;
  const report = await tester.test({ submission: intake.submission, rules: { ...rules, required } });
  return typeof report === 'string' ? { obstacle: [report, ...intake.notes].join(' ') } : { ...intake, report };
}
