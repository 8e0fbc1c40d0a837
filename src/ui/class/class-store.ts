import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import type { Report } from '../../exercises/report.ts';
import type { ReportStore } from '../../grading/grade-class.ts';
import { Signal } from '../../timeline/signal.ts';
import { checksumOfText } from '../documents/checksum.ts';
import { tryToOpen } from '../documents/indexed-db.ts';
import { parse } from '../documents/schema.ts';
import { browserStore } from '../documents/web-storage.ts';
import { WORKER_SCRIPT } from '../frame/worker-script.ts';
import { newId } from '../my-work/document-store.ts';
import { CHANGE, type Change, CLASS, FILES, type StoredClass, type StoredFiles } from './class-schema.ts';

const DATABASE = 'stacked-nemo-classes';
/** Every key is `[id of the class, name]`, where the name is empty in the first two. */
const STORES = ['classes', 'files', 'reports'] as const;
const KEPT_REPORT = v.object({ key: v.string(), report: v.custom<Report>((report) => report instanceof Object) });

type Entry = readonly [store: (typeof STORES)[number], name: string, value: unknown];

const rangeOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);
const changeNames = (id: string): string[] => browserStore.names().filter((name) => name.startsWith(`class/${id}/`));

/** The classes in this browser. They have a database of their own, so that none can get into a backup or a link. */
export class ClassStore {
  /** Fires when another window has changed something. */
  readonly changedElsewhere = new Signal();
  private readonly channel = new BroadcastChannel(DATABASE);
  /** The worker's script is all the code that makes a report. On the development server that may change at any time. */
  private readonly pageVersion = checksumOfText(document.querySelector(WORKER_SCRIPT)?.textContent ?? newId());

  private isPersistent: Promise<boolean> | undefined;

  /** Where storage is blocked, or in an embed, it has nothing and stores nothing. */
  static async open(isEmbed: boolean): Promise<ClassStore> {
    if (isEmbed) return new ClassStore(undefined);
    return new ClassStore(await tryToOpen(DATABASE, (fresh) => STORES.map((store) => fresh.createObjectStore(store))));
  }

  private constructor(private readonly database: IDBPDatabase | undefined) {
    this.channel.addEventListener('message', () => this.changedElsewhere.emit());
    window.addEventListener('storage', ({ key }) => key?.includes('/class/') && this.changedElsewhere.emit());
  }

  /** The newest first. One that is damaged, or from a later version, is left out and stays stored. */
  async classes(): Promise<StoredClass[]> {
    const all = (await this.database?.getAll('classes')) ?? [];
    return all.filter((one) => v.is(CLASS, one)).sort((a, b) => b.createdAt - a.createdAt);
  }

  /** @throws InputError if they are missing or damaged. */
  async files(id: string): Promise<StoredFiles> {
    return parse(FILES, await this.database?.get('files', [id, '']));
  }

  /** @throws InputError if one is damaged. */
  changes(id: string): Map<string, Change> {
    const all = changeNames(id).map((name) => parse(CHANGE, browserStore.read(name)));
    return new Map(all.map((change) => [change.identity, change]));
  }

  /** Like each write, it returns false if nothing was stored. With its files, it may be a new class. */
  putClass(record: StoredClass, files?: StoredFiles): Promise<boolean> {
    const entries: Entry[] = files ? [['files', '', files]] : [];
    return this.write(record.id, [['classes', '', record], ...entries], files !== undefined);
  }

  /**
   * In localStorage, which has it at once, however soon the window closes. Each student has an entry, so that two windows
   * that change different students lose nothing.
   */
  putChange(id: string, change: Change): boolean {
    // Or a browser that is short of room may clear them.
    this.isPersistent ??= navigator.storage?.persist().catch(() => false);
    return browserStore.write(`class/${id}/${change.identity}`, change);
  }

  async remove(id: string): Promise<void> {
    const transaction = this.database?.transaction(STORES, 'readwrite');
    for (const store of STORES) transaction?.objectStore(store).delete(rangeOf(id));
    await transaction?.done;
    for (const name of changeNames(id)) browserStore.remove(name);
    this.channel.postMessage(null);
  }

  /** For one run. `prune` removes the reports that it had no use for. */
  reports(id: string): ReportStore & { prune(): Promise<void> } {
    const used = new Set<string>();
    const nameOf = (key: string): string => `${this.pageVersion}-${checksumOfText(key)}`;
    return {
      get: async (key) => {
        used.add(nameOf(key));
        const kept = await this.database?.get('reports', [id, nameOf(key)]).catch(() => undefined);
        // Two keys may have the same checksum.
        return v.is(KEPT_REPORT, kept) && kept.key === key ? kept.report : undefined;
      },
      set: async (key, report) => void (await this.write(id, [['reports', nameOf(key), { key, report }]])),
      prune: async () => {
        for (const key of ((await this.database?.getAllKeys('reports', rangeOf(id))) ?? []) as [string, string][])
          if (!used.has(key[1])) await this.database?.delete('reports', key);
      },
    };
  }

  private async write(id: string, entries: readonly Entry[], mayBeNew = false): Promise<boolean> {
    try {
      const transaction = this.database?.transaction(STORES, 'readwrite');
      // Nothing is left behind of a class that another window has deleted.
      if (!transaction || !(mayBeNew || (await transaction.objectStore('classes').count([id, ''])))) return false;
      const writes = entries.map(([store, name, value]) => transaction.objectStore(store).put(value, [id, name]));
      await Promise.all([...writes, transaction.done]);
      if (entries[0]?.[0] !== 'reports') this.channel.postMessage(null);
      return true;
    } catch {
      return false;
    }
  }
}
