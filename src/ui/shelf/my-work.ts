import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { Signal } from '../../timeline/signal.ts';
import { download } from '../files.ts';
import type { Page } from '../frame/page.ts';
import type { Desk, WorkKind } from '../saved/desk.ts';
import { type Label, openDatabase, type ShelfDocument } from './database.ts';
import { Keeper } from './keeper.ts';
import { collectLeftovers, forgetLeftover, leaveBehind } from './leftovers.ts';
import { Persistence } from './persistence.ts';
import { Shelf } from './shelf.ts';
import type { WindowMemory } from './window-memory.ts';

/** Ties this window's desks to the shelf, from the page's opening to its closing. */
export class MyWork {
  readonly shelf: Shelf;
  readonly persistence: Persistence;
  readonly memory: WindowMemory;
  /** What was deleted since the page opened, so that it can be brought back. */
  readonly removed = new Map<string, ShelfDocument>();
  /** Fires with the kind of a desk that has a document on it. */
  readonly kept = new Signal<string>();
  /** Gives whatever else should outlast a reload. It comes back as `memory.before.page`. */
  describePage: () => unknown = () => undefined;
  private readonly page: Page;
  private readonly kinds: readonly WorkKind[];
  private readonly keepers = new Map<string, Keeper>();

  /** An embed stores nothing, and says nothing of it. */
  static async open(page: Page, memory: WindowMemory, kinds: readonly WorkKind[]): Promise<MyWork> {
    const { embed } = page.preferences.values;
    const shelf = new Shelf(embed ? undefined : await openDatabase());
    await collectLeftovers(shelf);
    const myWork = new MyWork(page, memory, kinds, shelf);
    if (!embed) myWork.watch();
    return myWork;
  }

  private constructor(page: Page, memory: WindowMemory, kinds: readonly WorkKind[], shelf: Shelf) {
    this.page = page;
    this.memory = memory;
    this.kinds = kinds;
    this.shelf = shelf;
    this.persistence = new Persistence(shelf);
  }

  /** Brings back what this window had on the desk, or on a fresh visit the document last used. False if there is none. */
  async attach(desk: Desk): Promise<boolean> {
    const keeper = new Keeper(desk, this.shelf);
    keeper.kept.listen(() => this.kept.emit(desk.kind));
    keeper.copied.listen(({ name }) => {
      desk.rename(name);
      this.page.messages.note(`Another window has this work too, so your changes are kept as ${quote(name, 80)}.`);
      this.page.refresh();
    });
    try {
      return await this.bringBack(keeper);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.page.messages.note('Your last work here could not be read. It is still in My work.', error.problems);
      return false;
    } finally {
      this.keepers.set(desk.kind, keeper);
      keeper.look();
    }
  }

  kindOf({ kind }: Label): WorkKind | undefined {
    return this.kinds.find(({ id }) => id === kind);
  }

  isOnShow({ kind, id }: Label): boolean {
    return this.keepers.get(kind)?.shows(id) ?? false;
  }

  async storeAll(): Promise<void> {
    this.look();
    await Promise.all(Array.from(this.keepers.values(), (keeper) => keeper.store()));
  }

  /** @throws InputError, having changed nothing, if it cannot be read. */
  async show(label: Label): Promise<void> {
    const { page } = this;
    const tabs = this.kindOf(label)?.tabs;
    if (tabs === undefined)
      throw new InputError('It was made by a later version of Stacked Nemo, and needs that version.');
    const tab = tabs.find((id) => id === page.active?.entry.id) ?? tabs[0];
    await page.tab(tab);
    await this.storeAll();
    await this.keepers.get(label.kind)?.open(await this.documentOf(label), true);
    await page.show(tab);
    page.tabChosen.emit(tab);
    page.messages.clear();
    page.refresh();
  }

  async rename(label: Label, name: string): Promise<void> {
    await this.shelf.relabel(label.id, { name });
    if (this.isOnShow(label)) this.keepers.get(label.kind)?.desk.rename(name);
    this.page.refresh();
  }

  async remove(label: Label): Promise<ShelfDocument> {
    await this.storeAll();
    const document = await this.documentOf(label);
    this.removed.set(label.id, document);
    await this.shelf.remove(label.id);
    forgetLeftover(label.id);
    return document;
  }

  async undoRemove(document: ShelfDocument): Promise<Label> {
    const { label } = await this.shelf.put(document, document.changedAt);
    this.removed.delete(document.id);
    return label;
  }

  /** What cannot be read is downloaded as it is stored. */
  async download(label: Label, tell: (remark: string) => void): Promise<void> {
    const document = await this.documentOf(label);
    try {
      const kind = this.kindOf(label);
      if (kind) return kind.download(document, tell);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    download(`${label.name}.json`, JSON.stringify(document));
  }

  private async documentOf({ id }: Label): Promise<ShelfDocument> {
    const document = await this.shelf.get(id);
    if (document === undefined) throw new InputError('It has been deleted in another window.');
    return document;
  }

  private async bringBack(keeper: Keeper): Promise<boolean> {
    const { kind } = keeper.desk;
    const memory = this.memory.before?.desks[kind];
    if (memory) return keeper.resume(memory);
    const labels = (await this.shelf.labels()).filter((label) => label.kind === kind);
    const [last] = labels.sort((a, b) => b.usedAt - a.usedAt);
    if (last) await keeper.open(await this.documentOf(last), false);
    return last !== undefined;
  }

  private watch(): void {
    const { page, shelf } = this;
    page.refreshed.listen(() => this.look());
    shelf.refused.listen((document) => {
      // The list marks each such document itself, and a backup may bring hundreds.
      if (window.document.querySelector('dialog.my-work[open]')) return;
      const why = shelf.isBlocked ? 'This browser blocks storage' : 'This browser’s storage is full';
      const tell = (message: string): unknown => page.messages.note('Downloaded', [{ message }]);
      const save = (): unknown => this.storeAll().then(() => this.download(document, tell));
      page.messages.offer(
        `${why}, so ${quote(document.name)} lasts only until you close this window.`,
        'Download it',
        save,
      );
    });
    window.addEventListener('beforeunload', (event) => shelf.unstored.size > 0 && event.preventDefault());
    window.addEventListener('pagehide', () => {
      this.leave();
      const waiting = [...this.keepers.values()].flatMap((keeper) => keeper.deposits());
      leaveBehind([...shelf.unstored.values(), ...waiting]);
    });
    // A phone may end a hidden page without any further event.
    document.addEventListener('visibilitychange', () => document.hidden && this.leave());
  }

  private look(): void {
    // A film runs through ticks that the user is not at.
    if (!this.page.isFilming) for (const keeper of this.keepers.values()) keeper.look();
  }

  private leave(): void {
    this.storeAll();
    const desks = Array.from(this.keepers, ([kind, keeper]) => [kind, keeper.remember()]);
    this.memory.write({
      desks: { ...this.memory.before?.desks, ...Object.fromEntries(desks) },
      page: this.describePage(),
    });
  }
}
