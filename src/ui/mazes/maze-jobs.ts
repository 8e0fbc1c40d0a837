import { isPng } from '../../maze/formats/png.ts';
import type { Tasks } from '../frame/tasks.ts';
import { doMazeJob, type MazeJob, type MazeResult } from './maze-job.ts';
import MazeWorker from './maze-worker.ts?worker&inline';

/** Up to this many bytes or cells, the work takes less time than starting a worker. */
const SMALL = 20_000;

/** Reads and generates mazes, large ones off the main thread. A new job cancels the one before it. */
export class MazeJobs {
  private readonly tasks: Tasks;
  private cancelRunning: (() => void) | undefined;

  constructor(tasks: Tasks) {
    this.tasks = tasks;
  }

  cancel(): void {
    this.cancelRunning?.();
  }

  /** Gives undefined if the job is cancelled. */
  async run(name: string, job: MazeJob): Promise<MazeResult | undefined> {
    this.cancel();
    if (isSmall(job)) return doMazeJob(job);
    try {
      return await this.runInWorker(name, job);
    } catch {
      // Some sites that embed the page forbid workers.
      return doMazeJob(job);
    }
  }

  private runInWorker(name: string, job: MazeJob): Promise<MazeResult | undefined> {
    return new Promise((resolve, reject) => {
      const worker = new MazeWorker();
      const task = this.tasks.begin(name, () => this.cancel());
      const end = (settle: () => void): void => {
        worker.terminate();
        task.end();
        this.cancelRunning = undefined;
        settle();
      };
      this.cancelRunning = () => end(() => resolve(undefined));
      worker.addEventListener('message', ({ data }: MessageEvent<MazeResult>) => end(() => resolve(data)));
      worker.addEventListener('error', (event) => end(() => reject(event)));
      worker.postMessage(job);
    });
  }
}

function isSmall(job: MazeJob): boolean {
  if ('generate' in job) return job.generate.width * job.generate.height <= SMALL;
  // A small PNG can hold millions of pixels.
  return job.read.length <= SMALL && (typeof job.read === 'string' || !isPng(job.read));
}
