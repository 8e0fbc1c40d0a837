/** After a longer gap, as when the browser's tab was hidden, the run goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** Runs frames only while someone wants one. */
export class Loop {
  private readonly onFrame: (now: number, elapsedMs: number) => boolean;
  private isRequested = false;
  private previous: number | undefined;

  /** `onFrame` returns true if it wants another. */
  constructor(onFrame: (now: number, elapsedMs: number) => boolean) {
    this.onFrame = onFrame;
  }

  request(): void {
    if (this.isRequested) return;
    this.isRequested = true;
    requestAnimationFrame((now) => {
      this.isRequested = false;
      const wantsMore = this.onFrame(now, Math.min(LONGEST_FRAME_MS, now - (this.previous ?? now)));
      this.previous = wantsMore ? now : undefined;
      if (wantsMore) this.request();
    });
  }
}
