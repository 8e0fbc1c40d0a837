import { expose, type Remote, transferHandlers, wrap } from 'comlink';
import { InputError, type Problem, problemsOf } from '../../text/problem.ts';
import { newWorker } from './worker-script.ts';

/** The browser or the site does not allow workers, or this one has run out of memory. */
export class WorkerFailure extends Error {}

/** Makes calls on a worker. It rejects with a WorkerFailure, an InputError, or the reason of the worker's signal. */
export type WorkerCaller<Api> = <T>(use: (api: Remote<Api>) => Promise<T> | T) => Promise<T>;

// By itself, Comlink passes on only an error's message. An InputError also has lines and columns.
const thrown = transferHandlers.get('throw');
if (thrown) {
  thrown.serialize = (wrapper) => [problemsOf((wrapper as { value: unknown }).value), []];
  thrown.deserialize = (problems) => {
    throw new InputError(problems as Problem[]);
  };
}

let scriptAddress = '';

/** The script needs every tab's code, so only `main.ts` may import it. */
export function setWorkerScript(address: string): void {
  scriptAddress = address;
}

/**
 * Starts a worker, which is terminated as soon as the signal is aborted. It can call the functions of `pageApi`.
 * @throws WorkerFailure
 */
export function startWorker<Api>(signal: AbortSignal, pageApi: object = {}): WorkerCaller<Api> {
  signal.throwIfAborted();
  let worker: Worker;
  try {
    worker = newWorker(scriptAddress);
  } catch {
    throw new WorkerFailure();
  }
  // Sometimes WebKit holds back a message that was sent while a worker started, until another one comes. So a
  // worker's first message says that it has started, and is answered with an empty one, which it ignores.
  worker.addEventListener('message', () => worker.postMessage(null), { once: true });
  expose(pageApi, worker);
  const api = wrap<Api>(worker);
  const ended = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new WorkerFailure()));
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  ended.catch(() => worker.terminate());
  return (use) => Promise.race([ended, use(api)]);
}
