import { InputError } from '../text/problem.ts';
import type { Compiler } from './building/compiler.ts';
import type { Report } from './contract/report.ts';
import type { CourseRules, Submission } from './contract/submission.ts';

export type { Compiler };

export async function testSubmission(
  _submission: Submission,
  _rules: CourseRules,
  _compiler: Compiler,
): Promise<Report> {
  throw new InputError('Testing a submission is not built yet.');
}
