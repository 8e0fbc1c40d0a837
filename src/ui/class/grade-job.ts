// The other end of a WorkerTester.
import { testSubmission } from '../../exercises/nemo/test-submission.ts';
import type { Report } from '../../exercises/report.ts';
import type { TestRequest } from '../../grading/assess.ts';
import { InputError, reasonOf } from '../../text/problem.ts';
import { languageOf } from '../code/worker/code-jobs.ts';
import type { Toolchain } from '../code/worker/protocol.ts';

export const GRADE_JOBS = {
  /** The report, or why it is no whole submission. It throws only if the tests themselves break. */
  async gradeSubmission({ submission: { files }, rules }: TestRequest, toolchain: Toolchain): Promise<Report | string> {
    try {
      return (await testSubmission(files, { language: await languageOf(files, toolchain), rules })).report;
    } catch (error) {
      if (error instanceof InputError) return reasonOf(error);
      throw error;
    }
  },
};
