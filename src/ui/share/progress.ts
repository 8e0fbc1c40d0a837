import { giveWay } from '../frame/jobs.ts';

/** How long work tells of its progress, and learns that the user has cancelled it. */
export interface Progress {
  /** For work that goes on elsewhere, and so needs no giving way. */
  report(share: number): void;
  readonly signal: AbortSignal;
  /**
   * Reports a share from 0 to 1, and lets the page draw and answer before the work goes on.
   * @throws the signal's reason once it is aborted.
   */
  reach(share: number): Promise<void>;
}

export function progressOf(report: (share: number) => void, signal: AbortSignal): Progress {
  return {
    report,
    signal,
    async reach(share: number): Promise<void> {
      report(share);
      await giveWay();
      signal.throwIfAborted();
    },
  };
}
