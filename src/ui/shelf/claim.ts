/** A window's hold on the one document that is on a desk. The browser lets go of it when the window goes. */
export class Claim {
  private held: { readonly id: string; release(): void } | undefined;

  holds(id: string): boolean {
    return this.held?.id === id;
  }

  /** Lets go of any other. False if another window has this document open. */
  async take(id: string): Promise<boolean> {
    if (this.holds(id)) return true;
    this.release();
    const release = await lock(`stacked-nemo/${id}`);
    this.held = release && { id, release };
    return release !== undefined;
  }

  release(): void {
    this.held?.release();
    this.held = undefined;
  }
}

/** Gives what unlocks it. A page on plain http has no locks, and relies on the shelf's own test for changes. */
function lock(name: string): Promise<(() => void) | undefined> {
  return new Promise((answer) => {
    const request = async (): Promise<void> =>
      navigator.locks.request(name, { ifAvailable: true }, (granted) =>
        granted ? new Promise<void>((release) => answer(release)) : answer(undefined),
      );
    request().catch(() => answer(() => {}));
  });
}
