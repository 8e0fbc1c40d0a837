import type { RecordingRequest, TestRecording } from '../../../exercises/nemo/record-test.ts';
import { isSearch } from '../../../exercises/nemo/rules.ts';
import type { Part, Report, TestResult } from '../../../exercises/report.ts';
import type { StructureName } from '../../../exercises/structure/contract.ts';
import { headlineOf } from '../../../grading/failure-text.ts';
import type { Maze } from '../../../maze/maze.ts';
import { withoutKelp, writeMaze } from '../../../maze/write-maze.ts';
import { haveSameText } from '../../../projects/project.ts';
import { formatNumber } from '../../../text/plain.ts';
import { InputError, reasonOf } from '../../../text/problem.ts';
import { Signal } from '../../../timeline/signal.ts';
import type { Page } from '../../frame/page.ts';
import type { Task } from '../../frame/tasks.ts';
import { isSameJson } from '../../saved/same-json.ts';
import type { ProjectSession } from '../project/project-session.ts';
import { findCompiler } from '../worker/compiler-source.ts';
import type { CodeToTest, Findings, News } from '../worker/protocol.ts';
import { Stopped, WorkerLine } from '../worker/worker-line.ts';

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

/** Has the worker test the project and record the chosen test. It does one thing at a time, and skips what is overtaken. */
export class TestRunner {
  readonly changed = new Signal();
  /** Fires with a line about the new results. */
  readonly finished = new Signal<string>();
  outcome: RunOutcome | undefined;
  choice: Choice | undefined;
  showing: Showing | undefined;
  private readonly line = new WorkerLine();
  private readonly wanted = { test: false, recording: false };
  private readonly cached: Record<string, Blob> = {};
  private task: Task | undefined;
  /** Goes up whenever the work under way is given up. */
  private turn = 0;

  constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
    private readonly aquarium: { readonly name: string; readonly maze: Maze },
  ) {
    session.replaced.listen(() => {
      this.cancel();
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

  cancel(): void {
    if (this.task === undefined) return;
    this.turn++;
    this.line.stop();
    this.rest();
  }

  private want(what: 'test' | 'recording'): void {
    this.wanted[what] = true;
    if (this.task === undefined) this.work();
    this.changed.emit();
  }

  private async work(): Promise<void> {
    const { wanted, turn } = this;
    const stayOn = async <T>(waiting: Promise<T>): Promise<T> => {
      const result = await waiting;
      if (turn !== this.turn) throw new Stopped();
      return result;
    };
    this.task = this.page.tasks.begin('Starting…', () => this.cancel());
    try {
      while (wanted.test || wanted.recording) await (wanted.test ? this.test(stayOn) : this.record(stayOn));
    } catch (error) {
      if (turn === this.turn) this.page.messages.failure('Your code was not run', error);
    }
    if (turn === this.turn) this.rest();
  }

  private rest(): void {
    this.task?.end();
    this.task = undefined;
    Object.assign(this.wanted, { test: false, recording: false });
    this.changed.emit();
  }

  /** `stayOn` waits, and throws if the work was given up meanwhile. */
  private async test(stayOn: <T>(waiting: Promise<T>) => Promise<T>): Promise<void> {
    const { session } = this;
    this.wanted.test = false;
    if (session.isEmpty)
      throw new InputError('There is no code yet. Drop your folder on the page, or start from the template.');
    const source = await stayOn(findCompiler());
    await stayOn(session.followFolder()).catch((error) => {
      throw error instanceof Stopped ? error : new InputError(`The folder could not be read again. ${reasonOf(error)}`);
    });
    const { files, rules } = session.project;
    const findings = await stayOn(
      this.line.ask('test', { files, rules, source, cached: this.cached }, (news) => this.hear(news)),
    );
    this.outcome = { files, rules, findings };
    this.choice = findings.report && choiceAfter(findings.report, this.choice);
    this.showing = undefined;
    this.wanted.recording = this.choice !== undefined;
    const failure = findings.report?.failures[0];
    this.finished.emit(findings.report ? (failure ? headlineOf(failure) : 'All tests pass.') : findings.obstacle);
    this.changed.emit();
  }

  private async record(stayOn: <T>(waiting: Promise<T>) => Promise<T>): Promise<void> {
    const { choice, outcome } = this;
    this.wanted.recording = false;
    if (!choice || !outcome) return;
    const source = await stayOn(findCompiler());
    const ask = async (): Promise<TestRecording> => {
      const { files, rules } = outcome;
      const request = { ...this.requestFor(choice), files, rules, source, cached: this.cached };
      return this.line.ask('record', request, (news) => this.hear(news));
    };
    const made = await stayOn(
      ask().then(
        (recording) => ({ recording }),
        (error) => ({ reason: reasonOf(error) }),
      ),
    );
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

  private hear({ stage, share, cached }: News): void {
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
  return first && tests.find(({ failures }) => failures.includes(first));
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
