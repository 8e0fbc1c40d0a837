import type { RecordingRequest, TestRecording } from '../../../exercises/nemo/record-test.ts';
import { isSearch } from '../../../exercises/nemo/rules.ts';
import type { Failure, Part, Report, TestResult } from '../../../exercises/report.ts';
import type { StructureName } from '../../../exercises/structure/contract.ts';
import { headlineOf } from '../../../grading/failure-text.ts';
import type { Maze } from '../../../maze/maze.ts';
import { withoutKelp, writeMaze } from '../../../maze/write-maze.ts';
import { haveSameText } from '../../../projects/project.ts';
import { formatNumber } from '../../../text/plain.ts';
import { InputError, reasonOf } from '../../../text/problem.ts';
import { Signal } from '../../../timeline/signal.ts';
import { isSameJson } from '../../documents/same-json.ts';
import type { Page } from '../../frame/page.ts';
import type { Task } from '../../frame/tasks.ts';
import type { ProjectSession } from '../project/project-session.ts';
import { CodeWorker } from '../worker/code-worker.ts';
import { findCompiler } from '../worker/compiler-source.ts';
import type { CodeToTest, Findings, Progress } from '../worker/protocol.ts';

/** A student's list takes a walk for each cell that it looks up, so the time grows with the square of this. */
const MOST_CELLS = 101 * 101;

/** A test. Without its id, it is the user's own calls on a structure, or the Aquarium's maze for a search. */
export interface Choice {
  readonly part: Part;
  readonly test?: string;
}

export interface RunOutcome extends CodeToTest {
  readonly findings: Findings;
}

/** What is on the stage, or why nothing is. */
export type Showing = { readonly choice: Choice; readonly outcome: RunOutcome } & (
  | { readonly recording: TestRecording }
  | { readonly recording?: undefined; readonly reason: string }
);

/** Has the worker test the project and record the chosen test. It does one thing at a time, and only the latest request of each kind. */
export class TestRunner {
  readonly changed = new Signal();
  /** Fires with a line about the new results. */
  readonly finished = new Signal<string>();
  outcome: RunOutcome | undefined;
  choice: Choice | undefined;
  showing: Showing | undefined;
  private readonly worker = new CodeWorker((progress) => this.showProgress(progress));
  private readonly wanted = { test: false, recording: false };
  private readonly cached: Record<string, Blob> = {};
  private task: Task | undefined;

  constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
    private readonly aquarium: { readonly name: string; readonly maze: Maze },
  ) {
    session.replaced.listen(() => {
      this.task?.end();
      [this.outcome, this.choice, this.showing] = [undefined, undefined, undefined];
    });
  }

  get isBusy(): boolean {
    return this.task !== undefined;
  }

  /** Whether the results are of another text, or of other rules, than the project has now. */
  get isOld(): boolean {
    const { outcome } = this;
    const { files, rules } = this.session.project;
    return outcome !== undefined && !(haveSameText(outcome.files, files) && isSameJson(outcome.rules, rules));
  }

  run(): void {
    this.page.messages.clear();
    this.want('test');
  }

  choose(choice: Choice): void {
    this.choice = choice;
    this.want('recording');
  }

  /** For when the user's own calls or maze have changed. */
  recordAgain(): void {
    if (this.outcome && this.choice) this.want('recording');
  }

  private want(what: 'test' | 'recording'): void {
    this.wanted[what] = true;
    if (this.task === undefined) this.work();
    this.changed.emit();
  }

  private async work(): Promise<void> {
    const { wanted } = this;
    this.task = this.page.tasks.begin('Starting…');
    const { signal, end } = this.task;
    signal.addEventListener('abort', () => {
      this.task = undefined;
      Object.assign(wanted, { test: false, recording: false });
      this.changed.emit();
    });
    try {
      while (wanted.test || wanted.recording) await (wanted.test ? this.test(signal) : this.record(signal));
    } catch (error) {
      if (!signal.aborted) this.page.messages.failure('Your code was not run', error);
    }
    end();
  }

  private async test(signal: AbortSignal): Promise<void> {
    const { session } = this;
    this.wanted.test = false;
    if (session.isEmpty)
      throw new InputError('There is no code yet. Drop your folder on the page, or start from the template.');
    const source = await findCompiler();
    await session.followFolder().catch((error) => {
      throw new InputError(`The folder could not be read again. ${reasonOf(error)}`);
    });
    const { files, rules } = session.project;
    const findings = await this.worker.call(
      async (api) => api.testCode({ files, rules, source, cached: this.cached }),
      signal,
    );
    this.outcome = { files, rules, findings };
    this.choice = findings.report && choiceAfter(findings.report, this.choice);
    this.showing = undefined;
    this.wanted.recording = this.choice !== undefined;
    const failure = findings.report?.failures[0];
    this.finished.emit(findings.report ? (failure ? headlineOf(failure) : 'All tests pass.') : findings.obstacle);
    this.changed.emit();
  }

  private async record(signal: AbortSignal): Promise<void> {
    const { choice, outcome } = this;
    this.wanted.recording = false;
    if (!choice || !outcome) return;
    const source = await findCompiler();
    const code = { files: outcome.files, rules: outcome.rules, source, cached: this.cached };
    const made = await this.worker
      .call(async (api) => api.recordCode({ ...this.requestFor(choice), ...code }), signal)
      .then(
        (recording) => ({ recording }),
        (error) => ({ reason: reasonOf(error) }),
      );
    signal.throwIfAborted();
    if (!this.wanted.recording) this.showing = { choice, outcome, ...made };
    this.changed.emit();
  }

  /** @throws InputError if the Aquarium's maze is too large. */
  private requestFor(choice: Choice): RecordingRequest {
    const { part, test } = choice;
    if (test !== undefined) return choice;
    if (!isSearch(part)) return { part, calls: this.session.project.calls[part as StructureName] };
    const { name, maze } = this.aquarium;
    if (maze.cellCount <= MOST_CELLS) return { part, maze: { name, text: writeMaze(withoutKelp(maze)) } };
    throw new InputError(
      `The Aquarium’s maze has ${formatNumber(maze.cellCount)} cells, and your code can be watched on ${formatNumber(MOST_CELLS)} at most. Choose a smaller one there.`,
    );
  }

  private showProgress({ stage, share, cached }: Progress): void {
    if (stage !== undefined) this.task?.rename(stage);
    if (share !== undefined) this.task?.report(share);
    Object.assign(this.cached, cached);
  }
}

export function testOf({ tests }: Report, choice: Choice | undefined): TestResult | undefined {
  return tests.find(({ part, id }) => part === choice?.part && id === choice.test);
}

/** The test that shows the first thing to fix. */
export function firstFailed({ tests, failures: [first] }: Report): TestResult | undefined {
  const isFirst = ({ part, message, place }: Failure): boolean =>
    part === first?.part && message === first.message && place?.line === first.place?.line;
  return tests.find(({ failures }) => failures.some(isFirst));
}

/** The user stays with their own calls or maze, and with a test that still fails. Otherwise it is on to what is next. */
function choiceAfter(report: Report, before: Choice | undefined): Choice | undefined {
  const [same, failed] = [testOf(report, before), firstFailed(report)];
  const compiles = report.failures.every(({ fault }) => fault !== 'compile');
  if (before && before.test === undefined && compiles && report.tests.length > 0) return before;
  const showpiece = report.tests.findLast(({ id }) => id === 'branches') ?? report.tests[0];
  const next = compiles && same?.failures.length ? same : (failed ?? same ?? showpiece);
  return next && { part: next.part, test: next.id };
}
