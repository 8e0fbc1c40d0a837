import { givenOrigin, type Origin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import type { DocumentAdapter, DocumentData, OpenReason } from '../documents/document.ts';
import { isSameJson } from '../documents/same-json.ts';
import { parse } from '../documents/schema.ts';
import type { Label, StoredDocument } from './database.ts';
import { DocumentLock } from './document-lock.ts';
import { type DocumentStore, type DocumentWrite, fingerprintOf, newId, newTime } from './document-store.ts';

const STORE_AFTER_MS = 250;

/** How an open document relates to what is stored. */
export interface SyncState {
  /** Its own id, whether or not that is stored yet. */
  id: string;
  /** Its fingerprint in the store, once it is there. */
  base?: string;
  /** The id of a stored document with the same content. An edit is stored under `id`, and leaves that one alone. */
  twin?: string;
  /** Whether it must be stored even if it is not changed. */
  isDue: boolean;
}

/** What a window keeps of an open document across a reload. The content is left out if it is in the store. */
export interface RememberedDocument extends SyncState, DocumentData {}

interface TrackedDocument {
  readonly sync: SyncState;
  /** As it was opened or last stored, and as it was last seen. */
  known?: DocumentData;
  latest?: DocumentData;
  /** The write that is under way. */
  storing?: DocumentWrite;
}

/** Stores an adapter's document shortly after each change. */
export class Autosaver {
  /** Fires when the open document had to become a copy, because of another window. */
  readonly copied = new Signal<Label>();
  /** Fires whenever the open document is found to be in the store. */
  readonly kept = new Signal();
  private readonly lock = new DocumentLock();
  private readonly byOrigin = new WeakMap<Origin, TrackedDocument>();
  private present: TrackedDocument | undefined;
  /** The documents that may have changed since they were last stored, including those that are no longer open. */
  private readonly waiting = new Set<TrackedDocument>();
  private writing = Promise.resolve();
  private timer: number | undefined;

  constructor(
    readonly adapter: DocumentAdapter,
    private readonly store: DocumentStore,
  ) {}

  /** Whether this document is the open one. */
  shows(id: string): boolean {
    return this.present !== undefined && (this.present.sync.twin ?? this.present.sync.id) === id;
  }

  /** Call after anything may have changed. */
  noteChanges(): void {
    const { origin, ...work } = this.adapter.read();
    const tracked = this.byOrigin.get(origin) ?? { sync: { id: newId(), isDue: origin.isUsers } };
    this.byOrigin.set(origin, tracked);
    tracked.known ??= work;
    tracked.latest = work;
    this.present = tracked;
    this.waiting.add(tracked);
    this.timer ??= window.setTimeout(() => this.save(), STORE_AFTER_MS);
  }

  /** Resolves when every change so far is stored. */
  save(): Promise<void> {
    window.clearTimeout(this.timer);
    this.timer = undefined;
    this.writing = this.writing.then(async () => {
      for (const tracked of [...this.waiting]) await this.storeOne(tracked);
      const sync = this.present?.sync;
      if (sync?.base ?? sync?.twin) this.kept.emit();
      if (sync?.base === undefined) this.lock.release();
      else await this.lock.take(sync.id);
    });
    return this.writing;
  }

  /** @throws InputError, having changed nothing, if it is damaged. */
  async open(document: StoredDocument, reason: OpenReason): Promise<void> {
    const { id, fingerprint: base } = document;
    await this.show(document, { id, base, isDue: false }, reason);
    if (reason === 'chosen') await this.store.relabel(id, { usedAt: newTime() });
  }

  /**
   * Reopens what `remember` returned before a reload. False if its document has been deleted.
   * @throws InputError, having changed nothing, if it is damaged.
   */
  async resume({ name, content, view, ...sync }: RememberedDocument): Promise<boolean> {
    const document = content === undefined ? await this.store.get(sync.twin ?? sync.id) : undefined;
    if (content !== undefined) await this.show({ name, content, view }, sync, 'startup');
    else if (document === undefined) return false;
    else if (sync.twin !== undefined || document.fingerprint === sync.base)
      await this.show({ ...document, view }, sync, 'startup');
    else await this.open(document, 'startup');
    return true;
  }

  /** Whatever is opened with this origin continues the stored document. */
  originOf({ id, fingerprint: base }: Label): Origin {
    const origin = givenOrigin();
    this.byOrigin.set(origin, { sync: { id, base, isDue: false } });
    return origin;
  }

  /** Returns a function that goes back to the document that is open now, with any changes made to it in between. */
  bookmark(): () => Promise<void> {
    const { adapter } = this;
    const { origin } = adapter.read();
    this.noteChanges();
    return async () => {
      this.noteChanges();
      if (adapter.read().origin === origin) return;
      await adapter.open(parse(adapter.kind.schema, this.byOrigin.get(origin)?.latest), origin, 'startup');
    };
  }

  remember(): RememberedDocument | undefined {
    const { present } = this;
    if (present?.latest === undefined) return undefined;
    const { sync, latest } = present;
    const isDue = needsStoring(present) || this.store.unstored.has(sync.twin ?? sync.id);
    const isStored = !isDue && (sync.base ?? sync.twin) !== undefined;
    return { ...sync, ...latest, isDue, content: isStored ? undefined : latest.content };
  }

  /** What is not stored yet. */
  pendingWrites(): DocumentWrite[] {
    return [...this.waiting]
      .filter(needsStoring)
      .map((tracked) => this.writeOf(tracked, tracked.latest as DocumentData));
  }

  private async show(work: DocumentData, sync: SyncState, reason: OpenReason): Promise<void> {
    const origin = givenOrigin();
    this.byOrigin.set(origin, { sync });
    await this.adapter.open(parse(this.adapter.kind.schema, work), origin, reason);
    this.noteChanges();
    await this.save();
  }

  private async storeOne(tracked: TrackedDocument): Promise<void> {
    const { sync, known, latest } = tracked as Required<TrackedDocument>;
    if (sync.base !== undefined) await this.lock.take(sync.id);
    if (needsStoring({ sync, known, latest })) {
      tracked.storing = this.writeOf(tracked, latest);
      const { label, as } = await this.store.put(tracked.storing);
      tracked.storing = undefined;
      const isTwin = as === 'twin';
      Object.assign(
        sync,
        isTwin
          ? { id: newId(), base: undefined, twin: label.id }
          : { id: label.id, base: label.fingerprint, twin: undefined },
      );
      sync.isDue = false;
      if (as === 'copy' && tracked === this.present) this.copied.emit(label);
    } else if (this.lock.holds(sync.id) && !isSameJson(known.view, latest.view)) {
      // One that has been left must not count as used later than the one that took its place.
      const use = tracked === this.present ? { usedAt: newTime() } : {};
      await this.store.relabel(sync.id, { view: latest.view, ...use }, sync.base);
    }
    if (latest.name !== known.name) await this.store.relabel(sync.id, { name: latest.name });
    tracked.known = latest;
    if (tracked.latest === latest) this.waiting.delete(tracked);
  }

  private writeOf({ sync: { id, base }, storing }: TrackedDocument, work: DocumentData): DocumentWrite {
    const write = { ...work, kind: this.adapter.kind.id, id };
    return this.lock.isDenied(id) ? write : { ...write, base, unconfirmed: storing && fingerprintOf(storing) };
  }
}

function needsStoring({ sync, known, latest, storing }: TrackedDocument): boolean {
  return sync.isDue || storing !== undefined || !isSameJson(known?.content, latest?.content);
}
