import { Signal } from '../../timeline/signal.ts';
import { checksumOf } from '../documents/checksum.ts';
import type { DocumentData } from '../documents/document.ts';
import { withoutExtension } from '../files.ts';
import type { Database, Label, StoredDocument } from './database.ts';
import { type Access, type Transaction, Transactions } from './transactions.ts';

/** A document that is to be stored. */
export interface DocumentWrite extends DocumentData {
  readonly kind: string;
  /** The document that it continues, or the id that it should get. */
  readonly id: string;
  /** That document's fingerprint before these edits. Without one, nothing is replaced. */
  readonly base?: string;
  /** The fingerprint of the writer's previous write, if it could not wait to learn whether that was stored. */
  readonly unconfirmed?: string;
}

export interface WriteResult {
  readonly label: Label;
  /** `twin`: the same content and name were there already. `copy`: another window has changed or locked it. */
  readonly as: 'itself' | 'twin' | 'copy';
}

let latestTime = 0;

/** The time, but never the same one twice, so that documents keep the order in which they were stored. */
export function newTime(): number {
  latestTime = Math.max(Date.now(), latestTime + 1);
  return latestTime;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function fingerprintOf({ kind, content }: Pick<DocumentWrite, 'kind' | 'content'>): string {
  const json = new TextEncoder().encode(JSON.stringify(content));
  return `${kind}-${json.length}-${checksumOf(json)}`;
}

/** Everything that the user has made. A write never replaces content that its writer has not seen. */
export class DocumentStore {
  /** Fires when a document first fails to be stored. */
  readonly refused = new Signal<StoredDocument>();
  /** Fires after any change that this window made. */
  readonly changed = new Signal();
  /** Documents that the browser would not store. They last as long as the page. */
  readonly unstored = new Map<string, StoredDocument>();
  private readonly transactions: Transactions | undefined;

  constructor(database: Database | undefined) {
    this.transactions = database && new Transactions(database);
  }

  get isBlocked(): boolean {
    return this.transactions === undefined;
  }

  /** The newest first. */
  async labels(): Promise<Label[]> {
    const stored = await this.attempt('readonly', (transaction) => transaction.objectStore('labels').getAll());
    return [...(stored ?? []), ...this.unstored.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  async get(id: string): Promise<StoredDocument | undefined> {
    const read = async (transaction: Transaction<'readonly'>): Promise<StoredDocument | undefined> => {
      const [label, content] = await Promise.all([
        transaction.objectStore('labels').get(id),
        transaction.objectStore('contents').get(id),
      ]);
      return label && { ...label, content };
    };
    return this.unstored.get(id) ?? this.attempt('readonly', read);
  }

  async put({ base, unconfirmed, ...work }: DocumentWrite, time = newTime()): Promise<WriteResult> {
    const document = { ...work, fingerprint: fingerprintOf(work), changedAt: time, usedAt: time };
    const written = await this.attempt('readwrite', (transaction) => write(transaction, document, [base, unconfirmed]));
    if (written) this.unstored.delete(work.id);
    const result = written ?? this.keepInMemory(document);
    this.changed.emit();
    return result;
  }

  /** Changes what is known about a document, if it is still there with this fingerprint or none is given. */
  async relabel(
    id: string,
    changes: Partial<Pick<Label, 'name' | 'view' | 'usedAt'>>,
    fingerprint?: string,
  ): Promise<void> {
    const unstored = this.unstored.get(id);
    if (unstored) this.unstored.set(id, { ...unstored, ...changes });
    await this.attempt('readwrite', async (transaction) => {
      const labels = transaction.objectStore('labels');
      const label = await labels.get(id);
      if (label && (fingerprint ?? label.fingerprint) === label.fingerprint) await labels.put({ ...label, ...changes });
    });
  }

  /** Documents that did not fit before are then stored again. */
  async remove(id: string): Promise<void> {
    this.unstored.delete(id);
    await this.attempt('readwrite', (transaction) =>
      Promise.all([transaction.objectStore('labels').delete(id), transaction.objectStore('contents').delete(id)]),
    );
    for (const waiting of [...this.unstored.values()]) await this.put(waiting, waiting.changedAt);
    this.changed.emit();
  }

  /** It gets a new id, so that an older version in IndexedDB is not changed. */
  private keepInMemory(work: StoredDocument): WriteResult {
    const twin = [...this.unstored.values()].find((each) => areTwins(each, work));
    if (twin) return { label: twin, as: 'twin' };
    const isKnown = this.unstored.has(work.id);
    const document = isKnown || this.isBlocked ? work : { ...work, id: newId() };
    this.unstored.set(document.id, document);
    if (!isKnown) this.refused.emit(document);
    return { label: document, as: 'itself' };
  }

  private async attempt<M extends Access, T>(
    mode: M,
    use: (transaction: Transaction<M>) => Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await this.transactions?.run(mode, use);
    } catch {
      return undefined;
    }
  }
}

/** Reading and writing are one transaction, so no other window can come between them. */
async function write(
  transaction: Transaction<'readwrite'>,
  { content, ...wanted }: StoredDocument,
  replaceable: readonly (string | undefined)[],
): Promise<WriteResult> {
  const labels = transaction.objectStore('labels');
  const stored = await labels.get(wanted.id);
  const continues = stored !== undefined && [...replaceable, wanted.fingerprint].includes(stored.fingerprint);
  const alike = continues ? [] : await labels.index('fingerprint').getAll(wanted.fingerprint);
  const twin = alike.find((label) => areTwins(label, wanted));
  if (twin) {
    await labels.put({ ...twin, usedAt: Math.max(twin.usedAt, wanted.usedAt) });
    return { label: twin, as: 'twin' };
  }
  const isCopy = stored !== undefined && !continues;
  const label = isCopy
    ? { ...wanted, id: newId(), name: nameOfCopy(stored.name) }
    : { ...wanted, name: stored?.name ?? wanted.name };
  await transaction.objectStore('contents').put(content, label.id);
  await labels.put(label);
  return { label, as: isCopy ? 'copy' : 'itself' };
}

function areTwins(a: Label, b: Label): boolean {
  return a.id !== b.id && a.fingerprint === b.fingerprint && a.name === b.name;
}

/** As in `maze (copy).txt`. */
function nameOfCopy(name: string): string {
  const stem = withoutExtension(name);
  return `${stem} (copy)${name.slice(stem.length)}`;
}
