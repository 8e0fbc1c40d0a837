// Work that waits in localStorage to go into IndexedDB. It is removed from there only once it has been stored.
import { isSameJson } from '../documents/same-json.ts';
import { browserStore, WebStore } from '../documents/web-storage.ts';
import { type DocumentStore, type DocumentWrite, newId, newTime } from './document-store.ts';
import { convertOldEntries } from './release-1.ts';

const UNSTORED = 'unstored/';
const firstRelease = new WebStore('localStorage', 1);

/** A page that is closing cannot wait for IndexedDB, so it leaves its last changes for the next one. */
export function deferWrites(pendingWrites: readonly DocumentWrite[]): void {
  for (const pending of pendingWrites) browserStore.write(UNSTORED + pending.id, { ...pending, time: newTime() });
}

export function dropDeferredWrite(id: string): void {
  browserStore.remove(UNSTORED + id);
}

/** The tab and the display that the first release remembered are no documents, so they are copied at once. */
export function adoptOldDisplay(): void {
  const display = firstRelease.read('page');
  if (display === undefined) return;
  if (browserStore.read('page') !== undefined || browserStore.write('page', display)) firstRelease.remove('page');
}

/** All that earlier visits have left in localStorage. */
export async function storeLeftWork(store: DocumentStore): Promise<void> {
  await storeFirstReleaseWork(store);
  await storeDeferredWrites(store);
}

async function storeFirstReleaseWork(store: DocumentStore): Promise<void> {
  const entries = new Map(firstRelease.names().map((name) => [name, firstRelease.read(name)]));
  const converted = convertOldEntries(entries);
  // The first release kept no times, so these only keep the order.
  let time = Date.now() - converted.flatMap(({ documents }) => documents).length;
  for (const { documents, names } of converted) {
    let isAllStored = true;
    for (const work of documents) {
      const { label } = await store.put({ ...work, id: newId() }, time++);
      // An older entry may have had the same content at another tick. The newest view wins.
      await store.relabel(label.id, { view: work.view });
      if (store.unstored.has(label.id)) isAllStored = false;
    }
    // A saved page of the first release may be open, and may have written there since.
    const isUnchanged = names.every((name) => isSameJson(firstRelease.read(name), entries.get(name)));
    if (isAllStored && isUnchanged && !store.isBlocked) for (const name of names) firstRelease.remove(name);
  }
}

export async function storeDeferredWrites(store: DocumentStore): Promise<void> {
  for (const name of browserStore.names().filter((each) => each.startsWith(UNSTORED))) {
    const { time: leftAt, ...pending } = Object(browserStore.read(name));
    const isReadable = [pending.id, pending.kind, pending.name].every((field) => typeof field === 'string');
    // What this window holds in memory may have been edited since.
    if (!isReadable || store.unstored.has(pending.id)) continue;
    await store.put(pending, Number(leftAt) || Date.now());
    browserStore.remove(name);
    // If IndexedDB refused it, it stays in localStorage, under its new id.
    deferWrites([...store.unstored.values()].filter((each) => isSameJson(each.content, pending.content)));
  }
}
