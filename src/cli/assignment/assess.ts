import type { LazyFile } from '../../files/lazy-file.ts';
import type { Assessment } from '../../grading/assessment.ts';
import { type Intake, NoSubmissionError, takeIn } from '../../grading/intake.ts';
import { reasonOf } from '../../text/problem.ts';
import { FileError } from '../input.ts';
import type { Assignment } from './load-assignment.ts';
import type { Tester } from './tester.ts';

/** Nothing in what was handed in makes this throw. @throws InputError if the compiler is not installed. */
export async function assess(
  handedIn: () => readonly LazyFile[],
  { rules, starter }: Assignment,
  tester: Tester,
): Promise<Assessment> {
  let intake: Intake;
  try {
    intake = await takeIn(handedIn(), { starter });
  } catch (error) {
    const obstacle = error instanceof FileError ? `${error.file}: ${reasonOf(error)}` : reasonOf(error);
    return { obstacle, isEmpty: error instanceof NoSubmissionError };
  }
  const report = await tester.test({ submission: intake.submission, rules });
  return typeof report === 'string' ? { obstacle: [report, ...intake.notes].join(' ') } : { ...intake, report };
}
