import type { LazyFile } from '../../files/lazy-file.ts';
import { isNemoProject } from '../../files/student-files.ts';
import type { Assessment } from '../../grading/assessment.ts';
import { type Intake, NoSubmissionError, takeIn } from '../../grading/intake.ts';
import type { Requirements, Specification } from '../../grading/requirements.ts';
import { reasonOf } from '../../text/problem.ts';
import { FileError } from '../input.ts';
import type { Assignment } from './load-assignment.ts';
import type { Tester } from './tester.ts';

/** Tests the starter by itself, to learn what it asks for. @throws InputError if the compiler is not installed. */
export async function specify({ rules, course, starter }: Assignment, tester: Tester): Promise<Specification> {
  const said = { required: course?.required, names: rules.names };
  if (!starter || rules.hasOnlyTests) return said;
  const report = await tester.test({ submission: { files: starter }, rules: { ...rules, tests: undefined } });
  return { ...said, starter: typeof report === 'string' ? undefined : report, isNemoStarter: isNemoProject(starter) };
}

/** Nothing in what was handed in makes this throw. @throws InputError if the compiler is not installed. */
export async function assess(
  handedIn: () => readonly LazyFile[],
  { rules, starter }: Assignment,
  { methods }: Requirements,
  tester: Tester,
): Promise<Assessment> {
  let intake: Intake;
  try {
    intake = await takeIn(handedIn(), { starter });
  } catch (error) {
    const obstacle = error instanceof FileError ? `${error.file}: ${reasonOf(error)}` : reasonOf(error);
    return { obstacle, isEmpty: error instanceof NoSubmissionError };
  }
  const required = Object.keys(methods).length > 0 ? methods : undefined;
  const report = await tester.test({ submission: intake.submission, rules: { ...rules, required } });
  return typeof report === 'string' ? { obstacle: [report, ...intake.notes].join(' ') } : { ...intake, report };
}
