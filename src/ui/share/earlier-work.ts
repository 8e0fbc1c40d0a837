import type { Page } from '../frame/page.ts';
import { readStored, removeStored, writeStored } from '../saved/storage.ts';
import { type Snapshot, showSnapshot } from './snapshot.ts';

// A link takes the place of the user's own work on its tab. That work is set aside, so that nothing is lost.

export function setAside(earlier: Snapshot): void {
  writeStored(`earlier/${earlier.tab}`, earlier);
}

export function hasEarlierWork(tabId: string): boolean {
  return readStored(`earlier/${tabId}`) !== undefined;
}

/** Swaps it with what is on the tab, so that this can be undone too. */
export async function bringBackEarlierWork(page: Page, tabId: string): Promise<void> {
  try {
    setAside(await showSnapshot(page, readStored(`earlier/${tabId}`)));
  } catch (error) {
    removeStored(`earlier/${tabId}`);
    page.messages.failure('The earlier work could not be brought back', error);
  }
}
