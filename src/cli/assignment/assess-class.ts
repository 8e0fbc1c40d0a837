import { availableParallelism, totalmem } from 'node:os';
import type { Assessment } from '../../grading/assessment.ts';
import { differsFrom, type Requirements, requirementsOf } from '../../grading/requirements.ts';
import type { Student } from '../../grading/student.ts';
import { countOf, joinWithAnd } from '../../text/plain.ts';
import { printNotes } from '../output.ts';
import { assess, specify } from './assess.ts';
import type { Assignment } from './load-assignment.ts';
import { showProgress } from './progress.ts';
import { Tester } from './tester.ts';

const BYTES_A_TESTER = 2 ** 30;
const BAR_WIDTH = 24;

/** On every core, as far as the memory goes. @throws InputError if the compiler is not installed. */
export async function assessClass(
  students: readonly Student[],
  assignment: Assignment,
): Promise<{ assessments: Assessment[]; required: Requirements }> {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const count = Math.min(availableParallelism(), Math.max(1, Math.floor(memory / BYTES_A_TESTER)));
  const testers = Array.from({ length: count }, () => new Tester());
  const assessments: Assessment[] = [];
  const assessAll = (some: readonly [number, Student][], required: Requirements): Promise<void> =>
    shareOut(some, testers, async ([i, { files }], tester) => {
      assessments[i] = await assess(() => files, assignment, required, tester);
    });
  try {
    const specification = await specify(assignment, testers[0] as Tester);
    const known = requirementsOf(specification, []);
    await assessAll([...students.entries()], known);

    // The rest of what is required is known only now, and changes the tests of those who have more or less.
    const required = requirementsOf(
      specification,
      assessments.flatMap(({ report }) => report ?? []),
    );
    const learned = Object.entries(required.methods).flatMap(([role, name]) => (role in known.methods ? [] : name));
    const others = [...students.entries()].filter(([i]) => {
      const report = assessments[i]?.report;
      return learned.length > 0 && report && differsFrom(report, required.methods);
    });
    await assessAll(others, required);
    if (others.length > 0) {
      const methods = joinWithAnd([...new Set(learned)]);
      printNotes([
        `Required, as half of the class or more has them: ${methods}. To choose, give --starter or --course.`,
      ]);
    }
    return { assessments, required };
  } finally {
    for (const tester of testers) tester.stop();
  }
}

async function shareOut<T>(
  jobs: readonly T[],
  testers: readonly Tester[],
  run: (job: T, tester: Tester) => Promise<void>,
): Promise<void> {
  if (jobs.length === 0) return;
  // The testers share this iterator, so each takes the next student when it is free.
  const waiting = jobs.values();
  let done = 0;
  const advance = (): void => {
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / jobs.length)).padEnd(BAR_WIDTH, '.');
    showProgress(`[${bar}] ${done++} of ${countOf(jobs.length, 'student')}`);
  };
  advance();
  const outcomes = await Promise.allSettled(
    testers.map(async (tester) => {
      for (const job of waiting) {
        await run(job, tester);
        advance();
      }
    }),
  );
  showProgress();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
