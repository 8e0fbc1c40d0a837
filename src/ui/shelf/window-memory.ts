import { windowStore } from '../saved/storage.ts';
import type { DeskMemory } from './keeper.ts';
import { newId } from './shelf.ts';

/** What a window had on show. */
export interface WindowState {
  /** By kind. */
  readonly desks: Readonly<Record<string, DeskMemory | undefined>>;
  /** Whatever else the page wants back after a reload. */
  readonly page: unknown;
}

/** Carries a window's state over a reload, but not to a fresh visit. The history entry tells the two apart. */
export class WindowMemory {
  /** Undefined on a fresh visit. */
  readonly before: WindowState | undefined;
  private readonly visit: string;

  constructor() {
    const { visit, desks, page } = Object(windowStore.read('window'));
    const isReload = typeof visit === 'string' && visit === history.state;
    this.before = isReload ? { desks: Object(desks), page } : undefined;
    this.visit = isReload ? visit : newId();
    this.setAddress(location.href);
    // Following a link makes a new entry.
    window.addEventListener('hashchange', () => this.setAddress(location.href));
  }

  setAddress(address: string): void {
    try {
      if (windowStore.isOpen) history.replaceState(this.visit, '', address);
    } catch {
      // A sandboxed frame may not touch its history, and then a reload is a fresh visit.
    }
  }

  write({ desks, page }: WindowState): void {
    const { visit } = this;
    if (windowStore.write('window', { visit, desks, page })) return;
    // Work that is too large for here comes back from the shelf, if it is there.
    const ties = Object.entries(desks).map(([kind, desk]) => [
      kind,
      desk && { ...desk, content: undefined, isDue: false },
    ]);
    windowStore.write('window', { visit, desks: Object.fromEntries(ties), page });
  }
}
