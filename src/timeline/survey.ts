import type { Simulation } from './simulation.ts';

/** More samples than the timeline has pixels would never be seen. */
const MOST_SAMPLES = 512;

/** A pass through a run ahead of the one on show, which gives the timeline its length and colours. */
export class Survey {
  /** The phase at every `stride`-th tick, from tick 1. */
  samples: string[] = [];
  /** Doubles as the run turns out longer. */
  stride = 1;
  /** The ticks so far counted. */
  length = 0;
  /** The phase of the last tick, once that is known. */
  ending: string | undefined;
  private scout: Simulation | undefined;

  /** The scout is a fresh copy of the run, and needs no history. */
  constructor(scout: Simulation) {
    this.scout = scout;
  }

  get isDone(): boolean {
    return this.scout === undefined;
  }

  advance(ticks: number): void {
    const { scout } = this;
    if (scout === undefined) return;
    for (let left = ticks; left > 0 && scout.step(); left--) {
      if (this.length++ === this.samples.length * this.stride) this.sample(scout.phase);
    }
    if (scout.isOver) {
      this.ending = scout.phase;
      this.scout = undefined;
    }
  }

  private sample(phase: string): void {
    if (this.samples.length === MOST_SAMPLES) {
      this.samples = this.samples.filter((_, i) => i % 2 === 0);
      this.stride *= 2;
    }
    this.samples.push(phase);
  }
}
