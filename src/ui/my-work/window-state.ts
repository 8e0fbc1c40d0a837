import { windowStore } from '../documents/web-storage.ts';
import type { RememberedDocument } from './autosaver.ts';
import { newId } from './document-store.ts';

/** What a window had on screen. */
export interface WindowState {
  /** By kind. */
  readonly documents: Readonly<Record<string, RememberedDocument | undefined>>;
  /** Whatever else the page wants back after a reload. */
  readonly page: unknown;
}

/** The state of a history entry is the id of its visit, and then an id of its own. */
function visitOfEntry(): string | undefined {
  return String(history.state).split(' ')[0];
}

/** Carries a window's state over a reload, but not to a fresh visit. The history entry tells the two apart. */
export class WindowMemory {
  /** Undefined on a fresh visit. */
  readonly before: WindowState | undefined;
  private readonly visit: string;

  constructor() {
    const { visit, desks, page } = Object(windowStore.read('window'));
    const isReload = typeof visit === 'string' && visit === visitOfEntry();
    this.before = isReload ? { documents: Object(desks), page } : undefined;
    this.visit = isReload ? visit : newId();
    this.setAddress(location.href);
    // Following a link makes a new entry.
    window.addEventListener('popstate', () => this.setAddress(location.href));
  }

  setAddress(address: string): void {
    const state = visitOfEntry() === this.visit ? history.state : `${this.visit} ${newId()}`;
    try {
      if (windowStore.isOpen) history.replaceState(state, '', address);
    } catch {
      // A sandboxed frame may not touch its history, and then a reload is a fresh visit.
    }
  }

  /** The documents are stored under the key `desks`. */
  write({ documents, page }: WindowState): void {
    const { visit } = this;
    if (windowStore.write('window', { visit, desks: documents, page })) return;
    // Content that is too large for sessionStorage is read from IndexedDB after the reload, if it is there.
    const small = Object.entries(documents).map(([kind, each]) => [
      kind,
      each && { ...each, content: undefined, isDue: false },
    ]);
    windowStore.write('window', { visit, desks: Object.fromEntries(small), page });
  }
}
