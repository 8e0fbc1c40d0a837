import type { Remote } from 'comlink';
import type { Tasks } from './tasks.ts';
import { startWorker, WorkerFailure } from './workers.ts';

/** Up to this many bytes or cells, a job takes less time than starting a worker. */
const SMALL = 20_000;

/** Calls the functions of `api`: in a worker and behind a progress bar, unless the job is small. */
export class Jobs<Api> {
  private latest: AbortController | undefined;

  /** `worker.ts` must expose the same functions. */
  constructor(
    private readonly tasks: Tasks,
    private readonly api: Api,
  ) {}

  cancel(): void {
    this.latest?.abort();
  }

  /** `size` is in bytes or cells. Returns undefined if the job is canceled, by the user or by a later job. */
  async run<T>(
    title: string,
    size: number | Promise<number>,
    job: (api: Api | Remote<Api>) => Promise<T> | T,
  ): Promise<T | undefined> {
    this.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    this.latest = controller;
    const inWorker = async (): Promise<T> => startWorker<Api>(this.tasks.begin(title, controller).signal)(job);
    const fallBack = (error: unknown): Promise<T> | T => {
      // Some sites that embed the page forbid workers.
      if (error instanceof WorkerFailure) return job(this.api);
      throw error;
    };
    try {
      const isSmall = (await size) <= SMALL;
      signal.throwIfAborted();
      const result = await (isSmall ? job(this.api) : inWorker().catch(fallBack));
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      // This ends the worker and removes the progress bar.
      controller.abort();
    }
  }
}
