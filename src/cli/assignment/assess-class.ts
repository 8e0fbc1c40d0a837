import { availableParallelism, totalmem } from 'node:os';
import type { Assignment } from '../../grading/assess.ts';
import { gradeClass, type ReportStore } from '../../grading/grade-class.ts';
import type { Student } from '../../grading/student.ts';
import { countOf } from '../../text/plain.ts';
import { showProgress } from './progress.ts';
import { Tester } from './tester.ts';

const BYTES_A_TESTER = 2 ** 30;
const BAR_WIDTH = 24;

/** On every core, as far as the memory goes. @throws InputError if the compiler is not installed. */
export async function assessClass(
  students: readonly Student[],
  assignment: Assignment,
  store?: ReportStore,
): ReturnType<typeof gradeClass> {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const count = Math.min(availableParallelism(), Math.max(1, Math.floor(memory / BYTES_A_TESTER)));
  const testers = Array.from({ length: count }, () => new Tester());
  const onProgress = (_: unknown, done: number, total: number): void => {
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '.');
    showProgress(`[${bar}] ${done} of ${countOf(total, 'student')}`);
  };
  try {
    return await gradeClass(students, assignment, { testers, store, onProgress });
  } finally {
    showProgress();
    for (const tester of testers) tester.stop();
  }
}
