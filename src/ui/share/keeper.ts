import type { AquariumSession } from '../../aquarium/session.ts';
import { Signal } from '../../timeline/signal.ts';
import { withoutRun } from '../aquarium/saved-run.ts';
import type { Page } from '../frame/page.ts';
import type { Tab } from '../frame/tab.ts';
import { isStorageOpen, readStored, writeStored } from '../saved/storage.ts';
import { setAside } from './earlier-work.ts';
import { displayOf, readDisplay, restoreWork, type Snapshot, workOf } from './snapshot.ts';
import { StoredRun } from './stored-run.ts';

const STORE_AFTER_MS = 400;

/** Something that is stored by itself. */
interface Part {
  /** Its present state, as JSON. */
  describe(): string;
  write(json: string): boolean;
  /** What `describe` gave when the part was last stored or restored. */
  known: string;
}

/** Keeps the user's work in the browser's storage, writing only the parts that have changed. */
export class Keeper {
  /** Fires once the user has changed what a link or a saved page brought, and all of it is stored. */
  readonly adopted = new Signal();
  private readonly page: Page;
  private readonly run: StoredRun;
  private readonly parts: Part[] = [];
  private timer: number | undefined;
  /** While what is on show came from someone else and is unchanged, the user's own work that it replaced. */
  private replaced: Snapshot | undefined;
  private hasWarned = false;

  constructor(page: Page, session: AquariumSession) {
    this.page = page;
    this.run = new StoredRun(session);
    page.prepare = (id, tab) => this.recallTab(id, tab);
  }

  /** Brings back the maze and the preferences. Gives the tab that was last on show, and whether there was a maze. */
  async recall(): Promise<{ tab: string | undefined; hasRun: boolean }> {
    const hasRun = (await this.quietly('maze', () => this.run.recall())) ?? false;
    const stored = readStored('page');
    const display = stored === undefined ? undefined : await this.quietly('page', () => readDisplay(this.page, stored));
    if (display) this.page.preferences.set({ projector: display.projector, hideCode: display.hideCode });
    return { tab: display?.tab, hasRun };
  }

  /** Call once the page shows what it opens on. */
  begin(): void {
    this.addPart(
      () => this.run.summary(),
      () => this.run.store(),
    );
    this.addEntry('page', () => displayOf(this.page));
    this.page.refreshed.listen(() => {
      // A reload takes its address before the page is told, so a link must leave the address at the first change.
      if (this.replaced && !this.hasWarned) this.store();
      else this.timer ??= window.setTimeout(() => this.store(), STORE_AFTER_MS);
    });
    window.addEventListener('pagehide', () => this.store());
    // A phone may end a hidden page without any further event.
    document.addEventListener('visibilitychange', () => document.hidden && this.store());
  }

  /** What is on show came from someone else. Merely looking at it must not replace the user's stored work. */
  holdAsForeign(replaced: Snapshot): void {
    // After two links in a row, the second has replaced only the first.
    if (this.replaced?.tab !== replaced.tab) this.replaced = replaced;
    for (const part of this.parts) part.known = part.describe();
  }

  store(): void {
    window.clearTimeout(this.timer);
    this.timer = undefined;
    if (!isStorageOpen() || this.page.isFilming) return;
    const states = this.parts.map((part) => ({ part, json: part.describe() }));
    const changed = states.filter(({ part, json }) => json !== part.known);
    if (changed.length === 0) return;

    const { replaced } = this;
    const hadWork = readStored('run') !== undefined || readStored(`tab/${replaced?.tab}`) !== undefined;
    let fits = true;
    for (const { part, json } of replaced ? states : changed) {
      part.known = json;
      if (!part.write(json)) fits = false;
    }
    if (!fits) this.warnOnce();
    else if (replaced) {
      this.replaced = undefined;
      if (hadWork) setAside(replaced);
      this.adopted.emit();
    }
  }

  private async recallTab(id: string, tab: Tab): Promise<void> {
    const stored = readStored(`tab/${id}`);
    if (stored !== undefined) await this.quietly('work', () => restoreWork(tab, stored));
    this.addEntry(`tab/${id}`, () => workOf(tab));
  }

  private addEntry(name: string, save: () => unknown): void {
    this.addPart(save, (json) => writeStored(name, JSON.parse(json)));
  }

  private addPart(save: () => unknown, write: Part['write']): void {
    const describe = (): string => JSON.stringify(save(), withoutRun);
    this.parts.push({ describe, write, known: describe() });
  }

  /** Damaged storage gets a note, and the page goes on without it. */
  private async quietly<T>(what: string, recall: () => T): Promise<Awaited<T> | undefined> {
    try {
      return await recall();
    } catch {
      this.page.messages.note(`The ${what} that this browser had stored could not be read, so it starts afresh.`);
      return undefined;
    }
  }

  private warnOnce(): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    this.page.messages.note('This browser’s storage has no room for your work. To keep it, use Save page under Share.');
  }
}
