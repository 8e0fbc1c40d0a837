import type { IDBPTransaction } from 'idb';
import type { Database, Schema } from './database.ts';

export type Access = 'readonly' | 'readwrite';
export type Transaction<M extends Access> = IDBPTransaction<Schema, ['labels', 'contents'], M>;

/**
 * Runs transactions, but none while the page is frozen for the Back button. WebKit would leave it open, and every
 * other visit to the page would then wait for it forever. So it is aborted, and run again if the user comes back.
 */
export class Transactions {
  /** What stops each transaction that is under way. */
  private readonly running = new Set<() => void>();
  /** While the page is frozen, this waits for its return. */
  private frozen: Promise<void> | undefined;

  constructor(private readonly database: Database) {
    window.addEventListener('pagehide', ({ persisted }) => persisted && this.freeze());
  }

  /** All of `use` is stored, or none of it. */
  async run<M extends Access, T>(mode: M, use: (transaction: Transaction<M>) => Promise<T>): Promise<T> {
    while (this.frozen) await this.frozen;
    const transaction = this.database.transaction(['labels', 'contents'] as ['labels', 'contents'], mode);
    let wasStopped = false;
    const stop = (): void => {
      wasStopped = true;
      abort(transaction);
    };
    this.running.add(stop);
    try {
      const [result] = await Promise.all([use(transaction), transaction.done]);
      return result;
    } catch (error) {
      abort(transaction);
      if (wasStopped) return this.run(mode, use);
      throw error;
    } finally {
      this.running.delete(stop);
    }
  }

  private freeze(): void {
    this.frozen = new Promise((resume) => {
      const onReturn = (): void => {
        this.frozen = undefined;
        resume();
      };
      window.addEventListener('pageshow', onReturn, { once: true });
    });
    for (const stop of this.running) stop();
  }
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is about to.
  }
}
