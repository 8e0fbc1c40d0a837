/** More points than a chart has pixels would never be seen. */
const MAX_PEAKS = 512;

/** The size of a frontier over a whole run, in the same memory however long the run is. */
export class FrontierProfile {
  /** The largest size in each stretch of `stride` ticks, from tick 0. */
  peaks: number[] = [];
  /** Doubles as the run turns out longer. */
  stride = 1;
  /** The latest tick that is known. */
  lastTick = -1;
  /** Whether the run ends at that tick. */
  isComplete = false;

  /** Ticks come in order. One that is known already is passed over, so two copies of a run can both report. */
  record(tick: number, size: number, isOver: boolean): void {
    if (tick <= this.lastTick) return;
    this.lastTick = tick;
    this.isComplete = isOver;
    if (tick === MAX_PEAKS * this.stride) this.halve();
    const stretch = Math.floor(tick / this.stride);
    this.peaks[stretch] = Math.max(size, this.peaks[stretch] ?? 0);
  }

  private halve(): void {
    const { peaks } = this;
    this.peaks = Array.from({ length: MAX_PEAKS / 2 }, (_, i) => Math.max(...peaks.slice(2 * i, 2 * i + 2)));
    this.stride *= 2;
  }
}
