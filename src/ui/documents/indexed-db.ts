import { type IDBPDatabase, openDB } from 'idb';

/** Some browsers never answer if they have no storage. */
const TIMEOUT_MS = 10_000;

/** A database at version 1, or undefined if the browser refuses. `create` makes the stores of a new one. */
export async function tryToOpen<Schema = unknown>(
  name: string,
  create: (database: IDBPDatabase<Schema>) => void,
): Promise<IDBPDatabase<Schema> | undefined> {
  try {
    const opening = openDB<Schema>(name, 1, {
      upgrade: create,
      // A later release, in another window, must be able to upgrade it.
      blocking: () => opening.then((database) => database.close()),
    });
    return await Promise.race([opening, new Promise<undefined>((giveUp) => setTimeout(giveUp, TIMEOUT_MS))]);
  } catch {
    return undefined;
  }
}
