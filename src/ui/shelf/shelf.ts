import { Signal } from '../../timeline/signal.ts';
import { withoutExtension } from '../files.ts';
import { checksumOf } from '../saved/checksum.ts';
import type { Work } from '../saved/desk.ts';
import type { Database, Label, ShelfDocument } from './database.ts';
import { type Access, type Transaction, Transactions } from './transactions.ts';

/** Work on its way to the shelf. */
export interface Deposit extends Work {
  readonly kind: string;
  /** The document that it continues, or the id that it should get. */
  readonly id: string;
  /** That document's fingerprint when this work went on from it. Without one, nothing is replaced. */
  readonly base?: string;
}

export interface Receipt {
  readonly label: Label;
  /** `twin`: the same content was there already, under the same name. `copy`: its document had changed, or was not its to change. */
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

export function fingerprintOf({ kind, content }: Pick<Deposit, 'kind' | 'content'>): string {
  const json = new TextEncoder().encode(JSON.stringify(content));
  return `${kind}-${json.length}-${checksumOf(json)}`;
}

/** Everything that the user has made. No content is ever stored over another that its writer has not seen. */
export class Shelf {
  /** Fires when a document first fails to be stored. */
  readonly refused = new Signal<ShelfDocument>();
  /** Fires after any change that this window made. */
  readonly changed = new Signal();
  /** Documents that the browser would not store. They last as long as the page. */
  readonly unstored = new Map<string, ShelfDocument>();
  private readonly transactions: Transactions | undefined;

  constructor(database: Database | undefined) {
    this.transactions = database && new Transactions(database);
  }

  get isBlocked(): boolean {
    return this.transactions === undefined;
  }

  /** The newest first. */
  async labels(): Promise<Label[]> {
    const stored = await this.attempt('readonly', (both) => both.objectStore('labels').getAll());
    return [...(stored ?? []), ...this.unstored.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  async get(id: string): Promise<ShelfDocument | undefined> {
    const read = async (both: Transaction<'readonly'>): Promise<ShelfDocument | undefined> => {
      const [label, content] = await Promise.all([
        both.objectStore('labels').get(id),
        both.objectStore('contents').get(id),
      ]);
      return label && { ...label, content };
    };
    return this.unstored.get(id) ?? this.attempt('readonly', read);
  }

  async put({ base, ...work }: Deposit, time = newTime()): Promise<Receipt> {
    const document = { ...work, fingerprint: fingerprintOf(work), changedAt: time, usedAt: time };
    const receipt = await this.attempt('readwrite', (both) => write(both, document, base));
    if (receipt) this.unstored.delete(work.id);
    const result = receipt ?? this.keepInMemory(document);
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
    await this.attempt('readwrite', async (both) => {
      const labels = both.objectStore('labels');
      const label = await labels.get(id);
      if (label && (fingerprint ?? label.fingerprint) === label.fingerprint) await labels.put({ ...label, ...changes });
    });
  }

  /** Whatever was waiting for room is tried again. */
  async remove(id: string): Promise<void> {
    this.unstored.delete(id);
    await this.attempt('readwrite', (both) =>
      Promise.all([both.objectStore('labels').delete(id), both.objectStore('contents').delete(id)]),
    );
    for (const waiting of [...this.unstored.values()]) await this.put(waiting, waiting.changedAt);
    this.changed.emit();
  }

  /** Under an id of its own, so that an older version that did fit stays as it is. */
  private keepInMemory(work: ShelfDocument): Receipt {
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
    use: (both: Transaction<M>) => Promise<T>,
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
  both: Transaction<'readwrite'>,
  { content, ...wanted }: ShelfDocument,
  base?: string,
): Promise<Receipt> {
  const labels = both.objectStore('labels');
  const stored = await labels.get(wanted.id);
  const continues = stored !== undefined && [base, wanted.fingerprint].includes(stored.fingerprint);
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
  await both.objectStore('contents').put(content, label.id);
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
