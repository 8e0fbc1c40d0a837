import { quote } from '../../text/plain.ts';
import { InputError, orInputError } from '../../text/problem.ts';
import { givenOrigin, type Origin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import type { DocumentAdapter, DocumentKind } from '../documents/document.ts';
import { LATER_VERSION, parse } from '../documents/schema.ts';
import { download } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { Autosaver } from './autosaver.ts';
import { type Label, openDatabase, type StoredDocument } from './database.ts';
import { DocumentStore } from './document-store.ts';
import { deferWrites, dropDeferredWrite, storeLeftWork } from './pending-writes.ts';
import { Persistence } from './persistence.ts';
import type { WindowMemory } from './window-state.ts';

/** Connects this window's open documents to the store, for as long as the page is open. */
export class MyWork {
  readonly persistence: Persistence;
  /** What was deleted since the page opened, so that it can be brought back. */
  readonly removed = new Map<string, StoredDocument>();
  /** Fires with a kind whose open document is in the store. */
  readonly kept = new Signal<string>();
  /** Returns any other state to keep across a reload. It comes back as `memory.before.page`. */
  describePage: () => unknown = () => undefined;
  private readonly autosavers = new Map<string, Autosaver>();

  /** An embed stores nothing, and says nothing of it. */
  static async open(page: Page, memory: WindowMemory, kinds: readonly DocumentKind[]): Promise<MyWork> {
    const { embed } = page.preferences.values;
    const store = new DocumentStore(embed ? undefined : await openDatabase());
    await storeLeftWork(store);
    const myWork = new MyWork(page, memory, kinds, store);
    if (!embed) myWork.watch();
    return myWork;
  }

  private constructor(
    private readonly page: Page,
    readonly memory: WindowMemory,
    private readonly kinds: readonly DocumentKind[],
    readonly store: DocumentStore,
  ) {
    this.persistence = new Persistence(store);
  }

  /** Reopens this window's document of that kind, or on a new visit the one last used. False if there is none. */
  async attach(adapter: DocumentAdapter): Promise<boolean> {
    const autosaver = new Autosaver(adapter, this.store);
    autosaver.kept.listen(() => this.kept.emit(adapter.kind.id));
    autosaver.copied.listen(({ name }) => {
      adapter.rename(name);
      this.page.messages.note(
        `This work is also open in another window, so your changes are kept as ${quote(name, 80)}.`,
      );
      this.page.refresh();
    });
    try {
      return await this.reopen(autosaver);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.page.messages.note('Your last work here could not be read. It is still in My work.', error.problems);
      return false;
    } finally {
      this.autosavers.set(adapter.kind.id, autosaver);
      autosaver.noteChanges();
    }
  }

  kindOf({ kind }: Label): DocumentKind | undefined {
    return this.kinds.find(({ id }) => id === kind);
  }

  isShown({ kind, id }: Label): boolean {
    return this.autosavers.get(kind)?.shows(id) ?? false;
  }

  /** Whatever is opened with this origin continues the stored document. */
  originOf(label: Label): Origin {
    return this.autosavers.get(label.kind)?.originOf(label) ?? givenOrigin();
  }

  /** Returns a function that goes back to the documents that are open now. */
  bookmark(): () => Promise<void> {
    const reopeners = Array.from(this.autosavers.values(), (autosaver) => autosaver.bookmark());
    return async () => {
      for (const reopen of reopeners) await reopen();
    };
  }

  async storeAll(): Promise<void> {
    this.noteChanges();
    await Promise.all(Array.from(this.autosavers.values(), (autosaver) => autosaver.save()));
  }

  /** @throws InputError, having changed nothing, if it cannot be read. */
  async show(label: Label): Promise<void> {
    const { page } = this;
    const tabs = this.kindOf(label)?.tabs;
    if (tabs === undefined) throw new InputError(LATER_VERSION);
    const tab = tabs.find((id) => id === page.active?.entry.id) ?? tabs[0];
    await page.tab(tab);
    await this.storeAll();
    await this.autosavers.get(label.kind)?.open(await this.documentOf(label), 'chosen');
    await page.show(tab);
    page.tabChosen.emit(tab);
    page.messages.clear();
    page.refresh();
  }

  async rename(label: Label, name: string): Promise<void> {
    await this.store.relabel(label.id, { name });
    if (this.isShown(label)) this.autosavers.get(label.kind)?.adapter.rename(name);
    this.page.refresh();
  }

  async remove(label: Label): Promise<StoredDocument> {
    await this.storeAll();
    const document = await this.documentOf(label);
    this.removed.set(label.id, document);
    await this.store.remove(label.id);
    dropDeferredWrite(label.id);
    return document;
  }

  async undoRemove(document: StoredDocument): Promise<Label> {
    const { label } = await this.store.put(document, document.changedAt);
    this.removed.delete(document.id);
    return label;
  }

  /** What cannot be read is downloaded as it is stored. */
  async download(label: Label, tell: (remark: string) => void): Promise<void> {
    const document = await this.documentOf(label);
    const kind = this.kindOf(label);
    const isUnread =
      !kind || orInputError(() => kind.download(parse(kind.schema, document), tell)) instanceof InputError;
    if (isUnread) download(`${label.name}.json`, JSON.stringify(document));
  }

  private async documentOf({ id }: Label): Promise<StoredDocument> {
    const document = await this.store.get(id);
    if (document === undefined) throw new InputError('It has been deleted in another window.');
    return document;
  }

  private async reopen(autosaver: Autosaver): Promise<boolean> {
    const kind = autosaver.adapter.kind.id;
    const memory = this.memory.before?.documents[kind];
    if (memory) return autosaver.resume(memory);
    const labels = (await this.store.labels()).filter((label) => label.kind === kind);
    const [last] = labels.sort((a, b) => b.usedAt - a.usedAt);
    if (last) await autosaver.open(await this.documentOf(last), 'startup');
    return last !== undefined;
  }

  private watch(): void {
    const { page, store } = this;
    page.refreshed.listen(() => this.noteChanges());
    store.refused.listen((document) => {
      // The list marks each such document itself, and a backup may bring hundreds.
      if (window.document.querySelector('dialog.my-work[open]')) return;
      const why = store.isBlocked ? 'This browser blocks storage' : 'This browser’s storage is full';
      const tell = (message: string): unknown => page.messages.note('Downloaded', [{ message }]);
      const save = (): unknown => this.storeAll().then(() => this.download(document, tell));
      page.messages.offer(
        `${why}, so ${quote(document.name)} lasts only until you close this window.`,
        'Download it',
        save,
      );
    });
    window.addEventListener('beforeunload', (event) => store.unstored.size > 0 && event.preventDefault());
    window.addEventListener('pagehide', () => {
      this.leave();
      const waiting = [...this.autosavers.values()].flatMap((autosaver) => autosaver.pendingWrites());
      deferWrites([...store.unstored.values(), ...waiting]);
      // A page that comes back by the Back button finishes these writes itself.
      window.addEventListener('pageshow', () => waiting.map(({ id }) => dropDeferredWrite(id)), { once: true });
    });
    // A phone may end a hidden page without any further event.
    document.addEventListener('visibilitychange', () => document.hidden && this.leave());
  }

  private noteChanges(): void {
    // Recording a GIF runs through ticks that the user is not at.
    if (!this.page.isRecording) for (const autosaver of this.autosavers.values()) autosaver.noteChanges();
  }

  private leave(): void {
    this.storeAll();
    const documents = Array.from(this.autosavers, ([kind, autosaver]) => [kind, autosaver.remember()]);
    this.memory.write({
      documents: { ...this.memory.before?.documents, ...Object.fromEntries(documents) },
      page: this.describePage(),
    });
  }
}
