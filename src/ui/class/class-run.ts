import { DEFAULT_RULES } from '../../exercises/nemo/rules.ts';
import { withoutTestPrograms } from '../../exercises/program/course-tests.ts';
import type { Assignment } from '../../grading/assess.ts';
import { type GradeRow, gradeClass } from '../../grading/grade-class.ts';
import type { Requirements } from '../../grading/requirements.ts';
import { reasonOf } from '../../text/problem.ts';
import { NO_COMPILER } from '../code/worker/protocol.ts';
import type { StoredClass, StoredFiles } from './class-schema.ts';
import type { ClassStore } from './class-store.ts';
import { studentsIn } from './read-class.ts';
import { testerCount, WorkerTester } from './worker-tester.ts';

const needsCompiler = ({ grade: { assessment } }: GradeRow): boolean =>
  !assessment.report && assessment.obstacle.startsWith(NO_COMPILER);

/** One grading of a class, which starts at once. */
export class ClassRun {
  state: 'running' | 'done' | 'stopped' = 'running';
  readonly assignment: Assignment;
  /** Without the teacher's changes. */
  rows: readonly GradeRow[] = [];
  /** Those whose C++ this page cannot compile. They get no score, rather than a wrong one. */
  leftOut: readonly GradeRow[] = [];
  progress: { readonly done: number; readonly total: number };
  notes: readonly string[] = [];
  required: Requirements | undefined;
  /** Why it stopped, unless it was canceled. */
  problem: string | undefined;
  private readonly controller = new AbortController();

  constructor(
    record: StoredClass,
    files: StoredFiles,
    store: ClassStore,
    private readonly onChange: () => void,
  ) {
    const { course, starter } = record;
    const rules = course?.rules ?? DEFAULT_RULES;
    this.assignment = { rules, course, starter: starter && withoutTestPrograms(starter.files, rules.tests) };
    this.progress = { done: 0, total: record.roster.length };
    this.grade(files, store.reports(record.id))
      .catch((error) => {
        if (this.state === 'running') this.problem = reasonOf(error);
      })
      .then(() => this.stop());
  }

  /** Ends the workers. The reports so far are kept for the next run. */
  stop(): void {
    this.controller.abort();
    if (this.state === 'running') this.state = 'stopped';
    this.onChange();
  }

  private async grade(files: StoredFiles, store: ReturnType<ClassStore['reports']>): Promise<void> {
    const { signal } = this.controller;
    const { students, notes } = await studentsIn(files);
    this.notes = notes;
    const result = await gradeClass(students, this.assignment, {
      testers: Array.from({ length: testerCount() }, () => new WorkerTester(signal)),
      store,
      onProgress: (rows, done, total) => {
        signal.throwIfAborted();
        this.progress = { done, total };
        this.take(rows);
        this.onChange();
      },
    });
    this.take(result.rows);
    [this.notes, this.required, this.state] = [[...notes, ...result.notes], result.required, 'done'];
    await store.prune();
  }

  private take(rows: readonly GradeRow[]): void {
    [this.rows, this.leftOut] = [rows.filter((row) => !needsCompiler(row)), rows.filter(needsCompiler)];
  }
}
