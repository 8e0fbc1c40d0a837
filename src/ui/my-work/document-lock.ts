/** Keeps other windows from changing this one's open document. The browser releases it when the window closes. */
export class DocumentLock {
  private held: { readonly id: string; release(): void } | undefined;
  private denied: string | undefined;

  /** Whether another window had this document when it was last asked for. */
  isDenied(id: string): boolean {
    return this.denied === id;
  }

  holds(id: string): boolean {
    return this.held?.id === id;
  }

  /** Releases any other document. */
  async take(id: string): Promise<void> {
    if (this.holds(id)) return;
    this.release();
    const release = await lock(`stacked-nemo/${id}`);
    this.held = release && { id, release };
    this.denied = release ? undefined : id;
  }

  release(): void {
    this.held?.release();
    this.held = undefined;
  }
}

/** Returns a function that unlocks it. A page on plain http has no locks, and relies on the store's fingerprints. */
function lock(name: string): Promise<(() => void) | undefined> {
  return new Promise((answer) => {
    const request = async (): Promise<void> =>
      navigator.locks.request(name, { ifAvailable: true }, (granted) =>
        granted ? new Promise<void>((release) => answer(release)) : answer(undefined),
      );
    request().catch(() => answer(() => {}));
  });
}
