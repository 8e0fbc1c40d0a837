import type { Simulation } from './simulation.ts';

/** More samples than the timeline has pixels would never be seen. */
const MAX_SAMPLES = 512;

/** Runs a copy of the simulation ahead of the one on screen, to find the timeline's length and colors. */
export class Lookahead {
  /** The phase at every `stride`-th tick, from tick 1. */
  samples: string[] = [];
  /** Doubles as the run turns out longer. */
  stride = 1;
  /** The ticks so far counted. */
  length = 0;
  /** The phase of the last tick, once that is known. */
  ending: string | undefined;
  private copy: Simulation | undefined;

  /** It steps the copy that it is given, which needs no history. */
  constructor(freshCopy: Simulation) {
    this.copy = freshCopy;
  }

  get isDone(): boolean {
    return this.copy === undefined;
  }

  advance(ticks: number): void {
    const { copy } = this;
    if (copy === undefined) return;
    for (let left = ticks; left > 0 && copy.step(); left--) {
      if (this.length++ === this.samples.length * this.stride) this.sample(copy.phase);
    }
    if (copy.isOver) {
      this.ending = copy.phase;
      this.copy = undefined;
    }
  }

  private sample(phase: string): void {
    if (this.samples.length === MAX_SAMPLES) {
      this.samples = this.samples.filter((_, i) => i % 2 === 0);
      this.stride *= 2;
    }
    this.samples.push(phase);
  }
}
