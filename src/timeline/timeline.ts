import { Lookahead } from './lookahead.ts';
import { Signal } from './signal.ts';
import type { ReversibleSimulation, Simulation } from './simulation.ts';

/** Ticks a second. Infinity is as fast as it goes. */
export const SPEEDS: readonly number[] = [1, 2, 4, 6, 10, 20, 60, 250, 1000, 10_000, 100_000, Number.POSITIVE_INFINITY];
const DEFAULT_SPEED = 6;

/** Work is cut into slices this long, so that the page answers at once however long the run is. */
const SLICE_MS = 7;
const LOOKAHEAD_SLICE_MS = 4;
/** Where drawing is slow, slices grow up to this many times, or a long seek would spend its time on frames. */
const MAX_STRETCH = 1.6;
const FRAME_MS = 1000 / 60;
/** Reading the clock costs more than a tick does. */
const TICKS_BETWEEN_CLOCK_READS = 64;

export interface Flag {
  readonly tick: number;
  readonly label: string;
}

/** Where a seek is going: to a tick and perhaps a line of it, or forward until something is true. */
type Goal = { readonly tick: number; readonly line?: number; readonly isSkip?: true } | (() => boolean);

/**
 * Plays, pauses and seeks any simulation, and is the only thing that moves one that is on screen.
 * It owns no timer: a view calls `advance` once a frame.
 */
export class Timeline {
  /** Fires after anything here, or the simulation's tick, has changed. */
  readonly changed = new Signal();
  /** Asked in turn after each tick of play or of Finish. One that says true pauses there. */
  readonly pauseRules: (() => boolean)[] = [];
  /** Each gives ticks to point out on the slider. */
  readonly flagSources: (() => readonly Flag[])[] = [];
  /** Runs before each tick that `seek` leaves on its way forward. No Signal, as there may be millions a second. */
  onSkip: (() => void) | undefined;
  /** Which of the tick's lines has just run, from 0. Undefined unless the tick was reached by lines. */
  line: number | undefined;
  /** Whether a step is a line, and not a tick. */
  stepsByLine = false;
  simulation: ReversibleSimulation;
  lookahead: Lookahead;
  isPlaying = false;
  speed = DEFAULT_SPEED;
  private goal: Goal | undefined;
  /** The ticks that are due but have not run yet. It may be a fraction. */
  private pendingTicks = 0;
  private readonly clock: () => number;

  /** The lookahead runs ahead on `freshCopy`, a second copy of the run. */
  constructor(simulation: ReversibleSimulation, freshCopy: Simulation, clock = (): number => performance.now()) {
    this.simulation = simulation;
    this.lookahead = new Lookahead(freshCopy);
    this.clock = clock;
  }

  get tick(): number {
    return this.simulation.tick;
  }

  /** The ticks in the run, as far as is known yet. */
  get length(): number {
    return Math.max(this.lookahead.length, this.tick);
  }

  get isSeeking(): boolean {
    return this.goal !== undefined;
  }

  /** The tick that a seek is going to if that is known, else the present one. */
  get destination(): number {
    return typeof this.goal === 'object' ? this.goal.tick : this.tick;
  }

  /** The line of that tick. */
  get destinationLine(): number | undefined {
    return typeof this.goal === 'object' ? this.goal.line : this.line;
  }

  get flags(): Flag[] {
    return this.flagSources.flatMap((source) => source());
  }

  /** Whether `advance` has anything to do. */
  get isBusy(): boolean {
    return this.isPlaying || this.isSeeking || !this.lookahead.isDone;
  }

  /** Takes another run. Play goes on, if it was on. */
  load(simulation: ReversibleSimulation, freshCopy: Simulation): void {
    this.simulation = simulation;
    this.lookahead = new Lookahead(freshCopy);
    this.goal = undefined;
    this.line = undefined;
    this.runLookahead();
    this.changed.emit();
  }

  /** At the end, it starts over. Unless `atOnce`, the present tick first gets its full time on screen. */
  play(atOnce = true): void {
    this.isPlaying = true;
    this.pendingTicks = atOnce ? 1 : 0;
    if (this.simulation.isOver) this.travel(0);
    else this.changed.emit();
  }

  /** Also gives up a seek. */
  pause(): void {
    this.isPlaying = false;
    this.goal = undefined;
    this.changed.emit();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.changed.emit();
  }

  /** The present tick is shown whole again. */
  setStepsByLine(stepsByLine: boolean): void {
    this.stepsByLine = stepsByLine;
    this.completeTick();
    this.changed.emit();
  }

  step(): void {
    const { tick, line = Number.POSITIVE_INFINITY } = this;
    if (!this.stepsByLine) this.seek(tick + 1);
    else if (line < this.lineCount - 1) this.seek(tick, line + 1);
    else if (!this.simulation.isOver) this.seek(tick + 1, 0);
  }

  stepBack(): void {
    if (!this.stepsByLine) this.seek(this.tick - 1);
    else {
      const line = this.line ?? Math.max(1, this.lineCount - 1);
      if (line > 0) this.seek(this.tick, line - 1);
      else this.seek(this.tick - 1, Number.MAX_SAFE_INTEGER);
    }
  }

  finish(): void {
    this.isPlaying = false;
    const lastWhole = this.isMidTick ? this.tick - 1 : this.tick;
    this.travel(() => this.tick > lastWhole && this.shouldPause());
  }

  /** Pauses, and goes to this tick or to the nearer end. A line past the tick's last means that one. */
  seek(tick: number, line?: number): void {
    this.isPlaying = false;
    this.goTo({ tick: Math.max(0, tick), line, isSkip: true });
  }

  /** Goes to a tick, or forward until a condition holds. Unlike `seek`, it neither pauses nor calls `onSkip`. */
  travel(goal: number | (() => boolean), line?: number): void {
    this.goTo(typeof goal === 'number' ? { tick: goal, line } : goal);
  }

  isTravelingTo(goal: (() => boolean) | undefined): boolean {
    return this.isSeeking && this.goal === goal;
  }

  advance(elapsedMs: number): void {
    if (!this.isBusy) return;
    const { tick, line, isPlaying, isSeeking } = this;
    const wasLookingAhead = !this.lookahead.isDone;
    const stretch = isPlaying && !isSeeking ? 1 : Math.max(1, Math.min(MAX_STRETCH, elapsedMs / FRAME_MS));
    this.runLookahead(stretch);
    if (isSeeking) this.runSeek(stretch);
    else if (isPlaying) this.runPlay(elapsedMs);
    const hasMoved = tick !== this.tick || line !== this.line;
    if (wasLookingAhead || isSeeking || hasMoved || isPlaying !== this.isPlaying) this.changed.emit();
  }

  private get lineCount(): number {
    return this.simulation.countLines?.() ?? 0;
  }

  /** The rest of a tick that is part-way counts as a tick, so that the pause rules see its end. */
  private get isMidTick(): boolean {
    return this.line !== undefined && this.line < this.lineCount - 1;
  }

  private shouldPause(): boolean {
    return this.pauseRules.some((rule) => rule());
  }

  /** A short way is done at once, and a long one over the next frames. */
  private goTo(goal: Goal): void {
    this.completeTick();
    this.goal = goal;
    this.runSeek();
    this.changed.emit();
  }

  private completeTick(): void {
    if (this.line !== undefined) this.simulation.showLine?.(this.lineCount - 1);
    this.line = undefined;
  }

  private runLookahead(stretch = 1): void {
    const deadline = this.clock() + stretch * LOOKAHEAD_SLICE_MS;
    do this.lookahead.advance(4 * TICKS_BETWEEN_CLOCK_READS);
    while (!this.lookahead.isDone && this.clock() < deadline);
  }

  private runSeek(stretch = 1): void {
    const { goal, simulation } = this;
    if (goal === undefined) return;
    if (typeof goal === 'object') simulation.seek?.(goal.tick);
    const arrived = this.repeatFor(stretch * SLICE_MS, () => {
      if (typeof goal === 'function') return !goal() && simulation.step();
      if (simulation.tick >= goal.tick) return simulation.tick > goal.tick && simulation.stepBack();
      if (goal.isSkip) this.onSkip?.();
      return simulation.step();
    });
    if (!arrived) return;
    this.goal = undefined;
    if (typeof goal === 'function' || goal.line === undefined || goal.tick !== this.tick || this.lineCount === 0)
      return;
    this.line = Math.min(goal.line, this.lineCount - 1);
    simulation.showLine?.(this.line);
  }

  private runPlay(elapsedMs: number): void {
    this.pendingTicks = Number.isFinite(this.speed)
      ? this.pendingTicks + (elapsedMs * this.speed) / 1000
      : Number.POSITIVE_INFINITY;
    this.repeatFor(SLICE_MS, () => {
      if (this.pendingTicks < 1) return false;
      this.pendingTicks--;
      const { isMidTick } = this;
      this.completeTick();
      this.isPlaying = (isMidTick || this.simulation.step()) && !this.shouldPause() && !this.simulation.isOver;
      return this.isPlaying;
    });
    // Ticks that did not fit in the slice are dropped, or a slow machine would never catch up.
    if (this.pendingTicks >= 1) this.pendingTicks = 0;
  }

  /** Repeats the move until it returns false. False if the time ran out first. */
  private repeatFor(ms: number, move: () => boolean): boolean {
    const deadline = this.clock() + ms;
    do {
      for (let i = 0; i < TICKS_BETWEEN_CLOCK_READS; i++) if (!move()) return true;
      this.simulation.catchUp?.();
    } while (this.clock() < deadline);
    return false;
  }
}
