/** The number is the version of the stored formats. A release that changes one writes under the next number. */
const PREFIX = 'stacked-nemo/1/';

let isShut = false;

/** From now on nothing is read or written, so that an embedded page leaves the visitor's own work alone. */
export function shutStorage(): void {
  isShut = true;
}

/** False if the browser blocks storage, or it was shut. Storage that is only full is still open. */
export function isStorageOpen(): boolean {
  return attempt((storage) => storage.length) !== undefined;
}

/** Undefined if nothing readable is stored under this name. The value may be damaged, so check it. */
export function readStored(name: string): unknown {
  return attempt((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? ''));
}

/** Stores plain JSON. Returns false if storage is blocked or full. */
export function writeStored(name: string, value: unknown): boolean {
  const write = (storage: Storage): boolean => {
    storage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  };
  return attempt(write) ?? false;
}

export function removeStored(name: string): void {
  attempt((storage) => storage.removeItem(PREFIX + name));
}

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    // Where storage is blocked, even naming it throws.
    return isShut ? undefined : use(localStorage);
  } catch {
    return undefined;
  }
}
