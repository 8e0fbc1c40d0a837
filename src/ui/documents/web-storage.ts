/** JSON under a prefix in one of the browser's small, synchronous stores. It never throws. */
export class WebStore {
  private static isDisabled = false;
  private readonly area: 'localStorage' | 'sessionStorage';
  private readonly prefix: string;

  /** The version is that of the stored formats. A release that changes one writes under the next number. */
  constructor(area: 'localStorage' | 'sessionStorage', version: number) {
    this.area = area;
    this.prefix = `stacked-nemo/${version}/`;
  }

  /** From now on nothing is read or written, so that an embedded page leaves the visitor's own work alone. */
  static disableAll(): void {
    WebStore.isDisabled = true;
  }

  /** False if the browser blocks it, or it was disabled. One that is only full is still open. */
  get isOpen(): boolean {
    return this.attempt((storage) => storage.length) !== undefined;
  }

  names(): string[] {
    const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  /** Undefined if nothing readable is stored under this name. The value may be damaged, so check it. */
  read(name: string): unknown {
    return this.attempt((storage) => JSON.parse(storage.getItem(this.prefix + name) ?? ''));
  }

  /** Returns false if it is blocked or full. */
  write(name: string, value: unknown): boolean {
    const write = (storage: Storage): boolean => {
      storage.setItem(this.prefix + name, JSON.stringify(value));
      return true;
    };
    return this.attempt(write) ?? false;
  }

  remove(name: string): void {
    this.attempt((storage) => storage.removeItem(this.prefix + name));
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      // Where storage is blocked, even naming it throws.
      return WebStore.isDisabled ? undefined : use(globalThis[this.area]);
    } catch {
      return undefined;
    }
  }
}

/** Shared by all windows. */
export const browserStore = new WebStore('localStorage', 2);
/** This window's own. It outlasts a reload. */
export const windowStore = new WebStore('sessionStorage', 2);
