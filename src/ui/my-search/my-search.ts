import type { AquariumSession } from '../../aquarium/session.ts';
import type { CompileError } from '../../languages/program.ts';
import { draftOf, type Maze } from '../../maze/maze.ts';
import EXAMPLE from '../../searches/mine/files/search.ts?raw';
import type { SearchRecording } from '../../searches/mine/recording.ts';
import { reasonOf } from '../../text/problem.ts';
import { givenOrigin, type Origin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import type { Page } from '../frame/page.ts';
import { startWorker, type WorkerCaller, WorkerFailure } from '../frame/workers.ts';
import { SearchEditor } from './search-editor.ts';
import type { SEARCH_JOBS } from './search-job.ts';

/** The code runs at each key, but its result is shown only after so long a pause in typing. */
const PAUSE_MS = 150;
/** A run of outdated code is stopped after this long. A new worker takes about as long to start. */
const OUTDATED_RUN_MS = 1000;
const NO_WORKER =
  'My search needs a background worker, which this browser or site does not allow. Save the page and open it from your computer.';

interface Request {
  readonly text: string;
  readonly maze: Maze;
}

/** The student's own search: its code, and the running of that whenever it or the maze changes while it is on show. */
export class MySearch {
  name = 'My search';
  text = EXAMPLE;
  origin = givenOrigin();
  /** False for code from a link, until the user runs it. */
  mayRun = true;
  /** Why the code could not run at all. The last run that could stays on show. */
  error: CompileError | undefined;
  readonly restarted = new Signal();
  /** What the worker is running, and what it was last asked for. */
  private current: Request | undefined;
  private latest: Request | undefined;
  /** Whether the next run is to play from its start, because the user has changed the code or asked for it. */
  private isRestartDue = false;
  private pause = Promise.resolve();
  private lifetime = new AbortController();
  private worker: WorkerCaller<typeof SEARCH_JOBS> | undefined;

  constructor(
    readonly page: Page,
    private readonly session: AquariumSession,
  ) {}

  get isRunning(): boolean {
    return this.current !== undefined;
  }

  createEditor(): SearchEditor {
    return new SearchEditor(this);
  }

  open(name: string, text: string, origin: Origin, mayRun: boolean): void {
    Object.assign(this, { name, text, origin, mayRun: mayRun || text === EXAMPLE });
    [this.error, this.latest, this.isRestartDue] = [undefined, undefined, false];
    this.session.setRecording(undefined);
  }

  /** The example is another document, so My work keeps this one. */
  startOver(): void {
    this.open('My search', EXAMPLE, givenOrigin(), true);
    this.run();
  }

  edit(text: string): void {
    this.text = text;
    this.isRestartDue = true;
    this.pause = new Promise((resolve) => window.setTimeout(resolve, PAUSE_MS));
    this.page.refresh();
  }

  /** The user asks for it. */
  run(): void {
    // A link's first run goes to the tick that the link was made at.
    this.isRestartDue = this.mayRun;
    this.mayRun = true;
    this.latest = undefined;
    this.page.refresh();
  }

  /** Call while it is on show. It starts a run if the latest is not of this code and this maze. */
  runIfOutdated(): void {
    const { text, latest, session } = this;
    if (!this.mayRun || (latest?.text === text && latest.maze === session.maze)) return;
    this.latest = { text, maze: session.maze };
    // Play goes on, as it does when one of our searches is picked.
    this.isRestartDue ||= this.page.active?.tab.timeline?.isPlaying === true;
    if (!this.isRunning) return void this.record(this.latest);
    const { lifetime, current } = this;
    window.setTimeout(() => current === this.current && lifetime.abort(), OUTDATED_RUN_MS);
  }

  private async record(request: Request): Promise<void> {
    const { session, page } = this;
    this.current = request;
    const result = await this.ask(request.text, request.maze);
    this.current = undefined;
    if (request !== this.latest) {
      this.latest = undefined;
      return page.refresh();
    }
    await this.pause;
    if (request !== this.latest) return;
    this.error = 'words' in result ? undefined : result;
    if ('words' in result && request.maze === session.maze) {
      const isRestart = this.isRestartDue;
      this.isRestartDue = false;
      session.setRecording(result);
      if (isRestart) this.restarted.emit();
    }
    page.refresh();
  }

  private async ask(text: string, maze: Maze): Promise<SearchRecording | CompileError> {
    try {
      this.worker ??= startWorker(this.lifetime.signal);
      return await this.worker<SearchRecording | CompileError>((api) => api.recordSearch(text, draftOf(maze)));
    } catch (error) {
      this.lifetime.abort();
      [this.lifetime, this.worker] = [new AbortController(), undefined];
      return { message: error instanceof WorkerFailure ? NO_WORKER : reasonOf(error), place: undefined };
    }
  }
}
