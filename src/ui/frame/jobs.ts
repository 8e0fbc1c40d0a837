import type { Tasks } from './tasks.ts';
import { startWorker, type WorkerName } from './workers.ts';

/** One kind of work. Its jobs and results are plain data, so that they can cross to a worker and back. */
export interface JobKind<Job, Result> {
  /** Answers each job that is posted to it with what `perform` gives. */
  readonly worker: WorkerName;
  perform(job: Job): Result;
  /** Whether the job takes less time than starting a worker. */
  isSmall(job: Job): boolean;
}

/** Does large jobs off the main thread, behind a progress bar. A new job cancels the one before it. */
export class Jobs<Job, Result> {
  private readonly tasks: Tasks;
  private readonly work: JobKind<Job, Result>;
  /** Goes up whenever the latest job is given up. */
  private turn = 0;
  private cancelRunning: (() => void) | undefined;

  constructor(tasks: Tasks, work: JobKind<Job, Result>) {
    this.tasks = tasks;
    this.work = work;
  }

  cancel(): void {
    this.turn++;
    this.cancelRunning?.();
  }

  /** Gives undefined if the job is cancelled, which it can be while it still waits for its file. */
  async run(name: string, given: Job | Promise<Job>): Promise<Result | undefined> {
    this.cancel();
    const turn = this.turn;
    const job = given instanceof Promise ? await given : given;
    if (turn !== this.turn) return undefined;
    if (this.work.isSmall(job)) return this.work.perform(job);
    try {
      return await this.runInWorker(name, job);
    } catch {
      // Some sites that embed the page forbid workers.
      return this.work.perform(job);
    }
  }

  private runInWorker(name: string, job: Job): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      const worker = startWorker(this.work.worker);
      const task = this.tasks.begin(name, () => this.cancel());
      const end = (settle: () => void): void => {
        worker.terminate();
        task.end();
        this.cancelRunning = undefined;
        settle();
      };
      this.cancelRunning = () => end(() => resolve(undefined));
      worker.addEventListener('message', ({ data }: MessageEvent<Result>) => end(() => resolve(data)));
      worker.addEventListener('error', (event) => end(() => reject(event)));
      worker.postMessage(job);
    });
  }
}

/** For long work on the main thread: lets the page draw and answer before it goes on. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
