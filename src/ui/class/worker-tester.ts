import type { Report } from '../../exercises/report.ts';
import type { SubmissionTester, TestRequest } from '../../grading/assess.ts';
import { InputError, reasonOf } from '../../text/problem.ts';
import type { CODE_JOBS } from '../code/worker/code-jobs.ts';
import { CodeWorker } from '../code/worker/code-worker.ts';
import { toolchainFor } from '../code/worker/compiler-source.ts';
import { NO_COMPILER, type Toolchain } from '../code/worker/protocol.ts';
import type { GRADE_JOBS } from './grade-job.ts';

/** Runs count steps, so only a compile that never ends comes near this. A page cannot tell how busy the machine is. */
const TIME_LIMIT_SECONDS = 180;

/** One for each core, with a gigabyte each and one for the page. Only Chromium tells the memory. */
export function testerCount(): number {
  const { hardwareConcurrency = 1, deviceMemory = 5 } = navigator as Navigator & { deviceMemory?: number };
  return Math.max(1, Math.min(hardwareConcurrency, Math.floor(deviceMemory) - 1));
}

/** Tests one submission at a time in a worker, which keeps the compiler warm and is replaced if it hangs or dies. */
export class WorkerTester implements SubmissionTester {
  private readonly worker = new CodeWorker<typeof CODE_JOBS & typeof GRADE_JOBS>();

  /** The worker lives until the signal is aborted. */
  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener('abort', () => this.worker.stop());
  }

  /** Returns NO_COMPILER for C++ in a page without that. @throws if it is canceled, or a language cannot be loaded. */
  async test(request: TestRequest, mayRetry = true): Promise<Report | string> {
    const { worker, signal } = this;
    let toolchain: Toolchain;
    try {
      toolchain = await toolchainFor(request.submission.files);
      // What goes wrong here is not the student's doing.
      await worker.call((api) => api.loadLanguage(request.submission.files, toolchain), signal);
    } catch (error) {
      if (error instanceof InputError && reasonOf(error) === NO_COMPILER) return NO_COMPILER;
      if (mayRetry && !signal.aborted) return this.test(request, false);
      throw error;
    }

    // Counted a second at a time, so that time in which the machine slept does not count.
    let seconds = 0;
    const timer = setInterval(() => ++seconds === TIME_LIMIT_SECONDS && worker.stop(), 1000);
    let reason: string;
    try {
      return await worker.call(async (api) => api.gradeSubmission(request, toolchain), signal);
    } catch (error) {
      signal.throwIfAborted();
      reason = reasonOf(error);
    } finally {
      clearInterval(timer);
    }
    worker.stop();
    if (seconds >= TIME_LIMIT_SECONDS) reason = `stopped after ${TIME_LIMIT_SECONDS} seconds`;
    // It may have been another submission that used up the memory, or left the compiler in a bad state.
    else if (mayRetry) return this.test(request, false);
    return `Compiling and testing did not finish (${reason}), so there are no results.`;
  }
}
