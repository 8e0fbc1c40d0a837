import type { DocumentStore } from './document-store.ts';

/** A browser may clear a site's storage by itself, unless it has agreed to make that storage persistent. */
export class Persistence {
  private answer: Promise<boolean> | undefined;

  /** Asks as soon as the store holds work, and no sooner, since Firefox passes the question on to the user. */
  constructor(store: DocumentStore) {
    const askIfDue = async (): Promise<void> => {
      if (!this.answer && !store.isBlocked && (await store.labels()).length > 0) this.request();
    };
    store.changed.listen(askIfDue);
    askIfDue();
  }

  /** Whether the browser agrees. It is asked only once. A page on plain http cannot ask. */
  request(): Promise<boolean> {
    const ask = async (): Promise<boolean> => navigator.storage.persist();
    this.answer ??= ask().catch(() => false);
    return this.answer;
  }
}
