import type { Remote } from 'comlink';
import { InputError } from '../../../text/problem.ts';
import { startWorker, type WorkerCaller, WorkerFailure } from '../../frame/workers.ts';
import type { CODE_JOBS } from './code-jobs.ts';
import { keepHeaders } from './header-cache.ts';
import type { PageApi } from './protocol.ts';

const NO_WORKER =
  'Your code runs in a background worker. This browser or site blocked it, or it ran out of memory. Try again, or save the page and open that file. If this is your site, its Content-Security-Policy needs blob: in worker-src.';

/** A worker that is kept between calls, with its compiler. Its work never falls back to the main thread. */
export class CodeWorker<Api = typeof CODE_JOBS> {
  private lifetime = new AbortController();
  private caller: WorkerCaller<Api> | undefined;

  constructor(private readonly tell: PageApi['tell'] = () => {}) {}

  /** Aborting the signal during the call stops the worker. @throws InputError, or an AbortError. */
  async call<T>(use: (api: Remote<Api>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const stop = (): void => this.stop();
    signal?.addEventListener('abort', stop);
    try {
      const tell: PageApi['tell'] = (progress) =>
        progress.cached ? void keepHeaders(progress.cached) : this.tell(progress);
      const pageApi: PageApi = { tell, read: (blob) => blob.arrayBuffer() };
      this.caller ??= startWorker(this.lifetime.signal, pageApi);
      return await this.caller(use);
    } catch (error) {
      if (!(error instanceof WorkerFailure)) throw error;
      this.stop();
      throw new InputError(NO_WORKER);
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  }

  /** The next call starts another worker. */
  stop(): void {
    this.lifetime.abort();
    this.lifetime = new AbortController();
    this.caller = undefined;
  }
}
