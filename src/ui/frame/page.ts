import { Signal } from '../../timeline/signal.ts';
import { button, h } from '../dom.ts';
import { connectManual, openManual } from '../manual/index.ts';
import { icon } from '../widgets/icons.ts';
import type { DiskFolder } from './disk-entries.ts';
import { listenForDrops } from './drops.ts';
import { listenForKeys, listKeys } from './keys.ts';
import { Layout } from './layout.ts';
import { Loop } from './loop.ts';
import { Messages } from './messages.ts';
import { Preferences } from './preferences.ts';
import type { Opener, Shortcut, Tab, TabEntry } from './tab.ts';
import { type Task, Tasks } from './tasks.ts';
import { Tooltip } from './tooltip.ts';
import { Transport } from './transport.ts';

/** The frame around every tab: it shows one at a time, and drives that one's timeline and drawing. */
export class Page {
  readonly messages = new Messages();
  readonly tasks = new Tasks();
  readonly preferences = new Preferences();
  /** Fires after each refresh, so whenever something worth saving may have changed. */
  readonly refreshed = new Signal();
  /** Fires with the id of a tab that the user has gone to. */
  readonly tabChosen = new Signal<string>();
  readonly entries: readonly TabEntry[];
  active: { readonly entry: TabEntry; readonly tab: Tab } | undefined;
  /** Runs on each new tab before anyone else gets it. */
  prepare: (tab: Tab) => Promise<void> = async () => {};
  /** While a GIF is recorded, the recorder draws the tab, using its own clock. */
  isRecording = false;
  private readonly tabs = new Map<string, Promise<Tab>>();
  private readonly layout: Layout;
  private readonly transport = new Transport((text) => this.announce(text));
  private readonly loop = new Loop((now, elapsedMs) => this.runFrame(now, elapsedMs));
  private readonly announcer = h('p', { class: 'offscreen', 'aria-live': 'polite', 'data-testid': 'announcer' });
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private wantedId = '';
  private isRefreshDue = false;
  private hasChanged = true;
  private seeking: Task | undefined;

  constructor(entries: readonly TabEntry[]) {
    this.entries = entries;
    this.layout = new Layout(entries, this.transport.element, (id) => this.choose(id));
    this.layout.overlays.append(this.messages.element, this.tasks.element, this.announcer);
    const projector = button(icon('projector'), () => this.toggleProjector(), {
      'aria-label': 'Projector mode',
      title: 'Projector mode (P)',
    });
    const help = button('?', () => openManual(), { 'aria-label': 'Manual', title: 'Manual and keys (?)' });
    this.layout.sharedActions.append(projector, help);
    document.body.append(this.layout.element, new Tooltip().element);

    this.preferences.changed.listen(() => {
      projector.setAttribute('aria-pressed', String(this.preferences.values.projector));
      this.refresh();
    });
    this.preferences.set({});
    this.reducedMotion.addEventListener('change', () => this.refresh());
    window.addEventListener('resize', () => this.refresh());
    listenForKeys(() => this.shortcuts());
    connectManual(() => ({
      tab: this.active?.entry.id ?? '',
      keys: listKeys(this.shortcuts()),
      hideCode: this.preferences.values.hideCode,
    }));
    listenForDrops({
      files: (files, folders) => this.openDrop(files, folders),
      text: (text) => this.openText(text),
    });
  }

  get isStill(): boolean {
    return this.reducedMotion.matches;
  }

  /** Adds a button to the top bar of every tab. */
  addAction(action: HTMLElement): void {
    this.layout.sharedActions.prepend(action);
  }

  /** Lays something over every tab. It comes first for the keyboard. */
  addOverlay(overlay: HTMLElement): void {
    this.layout.overlays.parentElement?.prepend(overlay);
  }

  /** Makes the tab, if this is the first time that it is needed, without showing it. */
  tab(id: string): Promise<Tab> {
    let tab = this.tabs.get(id);
    if (tab === undefined) {
      tab = this.make(this.entryFor(id));
      this.tabs.set(id, tab);
    }
    return tab;
  }

  async show(id: string): Promise<Tab> {
    this.wantedId = id;
    const tab = await this.tab(id);
    // The user may have chosen another while this one was being made.
    if (this.wantedId === id && this.active?.tab !== tab) {
      if (this.active) this.messages.clear();
      this.active = { entry: this.entryFor(id), tab };
      this.layout.show(this.active.entry, tab);
      tab.enter?.();
      this.refresh();
    }
    return tab;
  }

  /** Has the panels and the stage brought up to date, once however often it is called in a row. */
  refresh(): void {
    this.hasChanged = true;
    this.requestFrame();
    if (this.isRefreshDue) return;
    this.isRefreshDue = true;
    queueMicrotask(() => {
      this.isRefreshDue = false;
      if (this.active) this.showState(this.active.tab);
    });
  }

  requestFrame(): void {
    this.loop.request();
  }

  /** Brings the right panel into view where it is a sheet, as on a phone. */
  revealPanel(): void {
    this.layout.openSheet('panel');
  }

  /** On a phone, closes whatever covers it. */
  revealCenter(): void {
    this.layout.openSheet(undefined);
  }

  /** Has a screen reader say this. */
  announce(text: string): void {
    this.announcer.textContent = text;
  }

  /** Goes to a tab for the user. */
  choose(id: string): void {
    this.tabChosen.emit(id);
    this.show(id).catch((error: unknown) => this.messages.failure(`${this.entryFor(id).name} could not start`, error));
  }

  /** Goes to a tab for the user, in order to give it files or text. */
  async openerOf(id: string): Promise<Opener> {
    this.choose(id);
    return (await this.show(id)).opener;
  }

  /** Hands them to the tab that accepts them, or else to the one on show. */
  async openDrop(files: readonly File[], folders: readonly DiskFolder[]): Promise<void> {
    const accepted = await Promise.all(this.entries.map(({ acceptsDrop }) => acceptsDrop?.(files, folders)));
    const entry = this.entries[accepted.lastIndexOf(true)];
    if (entry === undefined) return this.active?.tab.opener.openFiles(files);
    (await this.openerOf(entry.id)).openFiles(files, folders);
  }

  private async openText(text: string): Promise<void> {
    const entry = this.entries.find(({ acceptsText }) => acceptsText?.(text));
    if (entry === undefined) return this.active?.tab.opener.paste(text);
    (await this.openerOf(entry.id)).paste(text);
  }

  private async make({ create }: TabEntry): Promise<Tab> {
    const tab = await create(this);
    tab.timeline?.changed.listen(() => this.refresh());
    await this.prepare(tab);
    return tab;
  }

  private showState(tab: Tab): void {
    tab.refresh();
    this.transport.show(tab);
    this.layout.setCaption(tab.sentence());
    this.showSeeking(tab);
    this.refreshed.emit();
  }

  private showSeeking({ timeline }: Tab): void {
    if (timeline?.isSeeking) {
      this.seeking ??= this.beginSeeking();
      this.seeking.report(timeline.tick / Math.max(1, timeline.length));
    } else this.seeking?.end();
  }

  private beginSeeking(): Task {
    const task = this.tasks.begin('Running…');
    task.signal.addEventListener('abort', () => {
      this.seeking = undefined;
      if (this.active?.tab.timeline?.isSeeking) this.active.tab.timeline.pause();
    });
    return task;
  }

  private runFrame(now: number, elapsedMs: number): boolean {
    const tab = this.active?.tab;
    if (tab === undefined) return false;
    tab.timeline?.advance(elapsedMs);
    if (this.isRecording) return true;
    const { hasChanged, isStill } = this;
    this.hasChanged = false;
    const isMoving = tab.draw?.({ now, isStill, hasChanged }) ?? false;
    return isMoving || (tab.timeline?.isBusy ?? false);
  }

  private shortcuts(): Shortcut[] {
    const tab = this.active?.tab;
    return [
      ...(tab?.shortcuts ?? []),
      ...(tab?.timeline ? this.transport.shortcuts : []),
      { keys: ['p'], does: 'Projector mode', run: () => this.toggleProjector() },
      { keys: ['Escape'], does: 'Dismiss messages', run: () => this.dismiss() },
      { keys: ['?'], does: 'Open the manual', run: () => openManual() },
    ];
  }

  private dismiss(): void {
    this.messages.clear();
    this.layout.openSheet(undefined);
  }

  private toggleProjector(): void {
    this.preferences.choose({ projector: !this.preferences.values.projector });
  }

  private entryFor(id: string): TabEntry {
    const entry = this.entries.find((each) => each.id === id);
    if (entry === undefined) throw new RangeError(`There is no tab called ${id}`);
    return entry;
  }
}
