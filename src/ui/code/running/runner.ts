import { hasPlayer } from '../../../exercises/nemo/any-files.ts';
import type { RecordingRequest, TestRecording } from '../../../exercises/nemo/record-test.ts';
import { isSearch } from '../../../exercises/nemo/rules.ts';
import type { ProgramRecording } from '../../../exercises/program/record-program.ts';
import type { Call, StructureName } from '../../../exercises/structure/contract.ts';
import type { CompileError } from '../../../languages/program.ts';
import type { SourceFile } from '../../../languages/source.ts';
import type { Maze } from '../../../maze/maze.ts';
import { withoutKelp, writeMaze } from '../../../maze/write-maze.ts';
import { codeOf, filesToRead, isProgram, mainsOf } from '../../../projects/programs.ts';
import { haveSameText, rulesFor } from '../../../projects/project.ts';
import { formatNumber } from '../../../text/plain.ts';
import { InputError, reasonOf } from '../../../text/problem.ts';
import type { Origin } from '../../../timeline/origin.ts';
import { Signal } from '../../../timeline/signal.ts';
import { isSameJson } from '../../documents/same-json.ts';
import type { Page } from '../../frame/page.ts';
import type { Task } from '../../frame/tasks.ts';
import { openingsSucceed } from '../../openings.ts';
import type { ProjectSession } from '../project/project-session.ts';
import { PROGRAM } from '../project/project-view.ts';
import { CodeWorker } from '../worker/code-worker.ts';
import { expectsCompiler, toolchainFor } from '../worker/compiler-source.ts';
import type { CodeToTest, Findings, ProgramRun, Progress } from '../worker/protocol.ts';
import { type Choice, choiceAfter } from './choice.ts';
import { summaryOf } from './summary.ts';

/** A student's list takes a walk for each cell that it looks up, so the time grows with the square of this. */
const MOST_CELLS = 101 * 101;

export interface RunOutcome extends CodeToTest {
  readonly findings: Findings;
}

/** What is on the stage, or why nothing is. */
export interface Showing {
  readonly choice: Choice;
  /** As they were when they were run. */
  readonly files: readonly SourceFile[];
  /** The one among them that is a teacher's test, and not the project's. */
  readonly testFile?: SourceFile;
  readonly recording?: TestRecording | ProgramRecording;
  /** Of a program. A test's is in the report. */
  readonly compileError?: CompileError;
  readonly reason?: string;
  /** The tick to open on, where the recording is not to decide. */
  readonly opensAt?: number;
}

type Job = (signal: AbortSignal) => Promise<void>;

/** Has the worker test the project, record the chosen test, or run the program. It does one job at a time. */
export class Runner {
  readonly changed = new Signal();
  /** Fires with a line about the new results. */
  readonly finished = new Signal<string>();
  /** Of the tests. */
  outcome: RunOutcome | undefined;
  program: ProgramRun | undefined;
  showing: Showing | undefined;
  private readonly worker = new CodeWorker((progress) => this.showProgress(progress));
  /** The jobs that wait. Only the latest request of each kind is done, and a Run comes before a recording. */
  private waiting: { run?: Job; recording?: Job } = {};
  private task: Task | undefined;
  private warmedUp: Origin | undefined;
  private hasRun = false;

  constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
    private readonly aquarium: { readonly name: string; readonly maze: Maze },
  ) {
    session.replaced.listen(() => {
      this.task?.end();
      [this.outcome, this.program, this.showing] = [undefined, undefined, undefined];
    });
  }

  get isBusy(): boolean {
    return this.task !== undefined;
  }

  get choice(): Choice | undefined {
    return this.session.view.choice;
  }

  /** Whether Run means the program, and not the tests. */
  get runsProgram(): boolean {
    const { files, rules } = this.session.project;
    return this.choice ? this.choice.part === PROGRAM : !this.outcome && isProgram(files, rules);
  }

  /** Whether the results are of another text, or of other rules, than the project has now. */
  get isOld(): boolean {
    const { outcome } = this;
    const [{ files }, rules] = [this.session.project, rulesFor(this.session.project)];
    return outcome !== undefined && !(haveSameText(outcome.files, files) && isSameJson(outcome.rules, rules));
  }

  /** The same for what is on the stage. */
  get isShowingOld(): boolean {
    const { showing } = this;
    return showing?.choice.part === PROGRAM ? !haveSameText(showing.files, this.session.project.files) : this.isOld;
  }

  /** The user's own calls, less those for which the code now has no method. */
  ownCalls(structure: StructureName): Call[] {
    const { findings } = this.outcome ?? {};
    const roles = (findings?.report && findings.methods[structure])?.map(({ role }) => role) ?? [];
    const calls = this.session.project.calls[structure] ?? [];
    return calls.filter(({ action }) => ['create', 'destroy', ...roles].includes(action));
  }

  /** Starts the project's compiler, so that it is ready when Run is pressed. If that fails, Run says why. */
  warmUp(): void {
    if (this.session.isEmpty || this.warmedUp === this.session.origin || !expectsCompiler()) return;
    this.warmedUp = this.session.origin;
    const code = codeOf(this.session.project.files);
    toolchainFor(code)
      .then(async (toolchain) => {
        await this.worker.call((api) => api.loadLanguage(code, toolchain));
        // A Run that came while the compiler loaded warms it up itself.
        if (!this.hasRun) await this.worker.call((api) => api.warmUp(code, toolchain));
      })
      .catch(() => {});
  }

  /** While files are being read, Run is meant for them, and waits. */
  async run(): Promise<void> {
    if (!(await openingsSucceed())) return;
    if (this.runsProgram) this.runProgram();
    else this.runTests(this.outcome === undefined);
  }

  /** With `orProgram`, code that turns out to have nothing to test is run instead. */
  runTests(orProgram = false): void {
    this.page.messages.clear();
    this.want('run', (signal) => this.test(orProgram, signal));
  }

  /** Of several files with a `main`, the one in the editor is run, or else the one that was run last. */
  runProgram(main?: string): void {
    this.page.messages.clear();
    this.want('run', (signal) => this.start(main, signal));
  }

  choose(choice: Choice): void {
    this.session.view.choice = choice;
    this.recordAgain();
  }

  /** For when the user's own calls or maze have changed. */
  recordAgain(): void {
    if (this.outcome) this.want('recording', (signal) => this.recordTest(signal));
  }

  /** Gives the program more input, by running it again. Without a line, the input ends. */
  type(line: string | undefined): void {
    if (!this.program) return;
    const { input } = this.program;
    const more = line === undefined ? { isClosed: true } : { text: `${input.text}${line}\n` };
    this.program = { ...this.program, input: { ...input, ...more } };
    this.want('recording', (signal) => this.recordProgram(signal));
  }

  private want(kind: 'run' | 'recording', job: Job): void {
    this.waiting = kind === 'run' ? { run: job } : { ...this.waiting, recording: job };
    if (this.task === undefined) this.work();
    this.changed.emit();
  }

  private async work(): Promise<void> {
    this.hasRun = true;
    this.task = this.page.tasks.begin('Starting…');
    const { signal, end } = this.task;
    signal.addEventListener('abort', () => {
      [this.task, this.waiting] = [undefined, {}];
      this.changed.emit();
    });
    try {
      while (!signal.aborted) {
        const { run, recording } = this.waiting;
        this.waiting = { recording: run && recording };
        await (run ?? recording ?? end)(signal);
      }
    } catch (error) {
      if (!signal.aborted) this.page.messages.failure('Your code was not run', error);
    }
    end();
  }

  /** Takes in what has changed in the project's folder. */
  private async prepare(): Promise<void> {
    const { session } = this;
    if (session.isEmpty)
      throw new InputError('There is no code yet. Drop your files on the page, or press “Show me an example”.');
    await session.followFolder().catch((error) => {
      throw new InputError(`The folder could not be read again. ${reasonOf(error)}`);
    });
  }

  private async test(orProgram: boolean, signal: AbortSignal): Promise<void> {
    await this.prepare();
    const [{ files }, rules] = [this.session.project, rulesFor(this.session.project)];
    const handout = this.session.graded;
    const request = { files, rules, handout, ...(await toolchainFor(codeOf(files))) };
    const findings = await this.worker.call(async (api) => api.testCode(request), signal);
    if (orProgram && !findings.report && !hasPlayer(files) && mainsOf(files).length > 0)
      return this.start(undefined, signal);
    [this.outcome, this.showing] = [{ files, rules, handout, findings }, undefined];
    this.session.view.choice = findings.report ? choiceAfter(findings.report, this.choice) : undefined;
    this.finished.emit(findings.report ? summaryOf(findings.report) : findings.obstacle);
    if (findings.report) this.waiting.recording = (next) => this.recordTest(next);
    this.changed.emit();
  }

  private async recordTest(signal: AbortSignal): Promise<void> {
    const { choice, outcome } = this;
    if (!choice || choice.part === PROGRAM || !outcome) return;
    const code = {
      files: outcome.files,
      rules: outcome.rules,
      handout: outcome.handout,
      ...(await toolchainFor(codeOf(outcome.files))),
    };
    const recording = this.worker.call(async (api) => api.recordCode({ ...this.requestFor(choice), ...code }), signal);
    await this.show({ choice, files: code.files }, recording, signal);
  }

  /** The first Run after a link or a reload goes back to the same input and step. */
  private async start(chosen: string | undefined, signal: AbortSignal): Promise<void> {
    await this.prepare();
    signal.throwIfAborted();
    const { project, view } = this.session;
    const { files, originals } = project;
    const { resume } = view;
    const mains = mainsOf(files);
    const main = [chosen, resume?.main, view.file, this.program?.main, ...mains].find((name) =>
      mains.includes(name ?? ''),
    );
    const given = (resume?.main === main && resume?.input) || project.input;
    const input = { ...given, text: given.text.replace(/[^\n]$/, '$&\n'), files: filesToRead(files, originals, main) };
    this.program = { files, main, input };
    view.choice = { part: PROGRAM };
    await this.recordProgram(signal, resume?.main === main ? resume?.tick : undefined);
    view.resume = undefined;
  }

  private async recordProgram(signal: AbortSignal, opensAt?: number): Promise<void> {
    const { choice, program } = this;
    if (choice?.part !== PROGRAM || !program) return;
    const request = { ...program, ...(await toolchainFor(codeOf(program.files, program.main))) };
    const recording = this.worker.call(async (api) => api.runProgram(request), signal);
    await this.show({ choice, files: program.files, opensAt }, recording, signal);
  }

  /** What is already out of date when it comes is not shown. */
  private async show(
    subject: Showing,
    coming: Promise<TestRecording | ProgramRecording | CompileError>,
    signal: AbortSignal,
  ): Promise<void> {
    const result: Pick<Showing, 'recording' | 'compileError' | 'reason'> = await coming.then(
      (made) => ('kind' in made ? { recording: made } : { compileError: made }),
      (error) => ({ reason: reasonOf(error) }),
    );
    signal.throwIfAborted();
    const testFile = result.recording && 'testFile' in result.recording ? result.recording.testFile : undefined;
    const files = testFile ? [...subject.files, testFile] : subject.files;
    if (!this.waiting.recording) this.showing = { ...subject, ...result, files, testFile };
    this.changed.emit();
  }

  /** @throws InputError if the Aquarium's maze is too large. */
  private requestFor(choice: Choice): RecordingRequest {
    const { part, test } = choice;
    if (test !== undefined) return choice;
    if (!isSearch(part)) return { part, calls: this.ownCalls(part as StructureName) };
    const { name, maze } = this.aquarium;
    if (maze.cellCount <= MOST_CELLS) return { part, maze: { name, text: writeMaze(withoutKelp(maze)) } };
    throw new InputError(
      `The Aquarium’s maze has ${formatNumber(maze.cellCount)} cells, but the limit for your code is ${formatNumber(MOST_CELLS)}. Choose a smaller maze in the Aquarium tab.`,
    );
  }

  private showProgress({ stage, share }: Progress): void {
    if (stage !== undefined) this.task?.rename(stage);
    if (share !== undefined) this.task?.report(share);
  }
}
