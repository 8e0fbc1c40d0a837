// The precompiled header takes seconds to make, so the browser keeps it for later workers and later visits.
import type { IDBPDatabase } from 'idb';
import { tryToOpen } from '../../documents/indexed-db.ts';
import { browserStore } from '../../documents/web-storage.ts';

/** What compilers have made for themselves, by its key. */
export type Headers = Readonly<Record<string, Blob>>;

/** One compiler makes two files. Any more are those of an earlier release. */
const FILES_KEPT = 2;

let headers: Promise<Headers> | undefined;

export function cachedHeaders(): Promise<Headers> {
  headers ??= withDatabase((database) => database.get('headers', 'latest')).then((stored) => stored ?? {});
  return headers;
}

export async function keepHeaders(made: Headers): Promise<void> {
  headers = cachedHeaders().then((known) =>
    Object.fromEntries(Object.entries({ ...known, ...made }).slice(-FILES_KEPT)),
  );
  const latest = await headers;
  await withDatabase((database) => database.put('headers', latest, 'latest'));
}

/** Where storage is blocked or full, the header is just made again on the next visit. */
async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  if (!browserStore.isOpen) return undefined;
  const database = await tryToOpen('stacked-nemo-compiler', (made) => made.createObjectStore('headers'));
  try {
    return database && (await use(database));
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}
