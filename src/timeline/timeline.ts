import { Signal } from './signal.ts';
import type { ReversibleSimulation, Simulation } from './simulation.ts';
import { Survey } from './survey.ts';

/** Ticks a second. Infinity is as fast as it goes. */
export const SPEEDS: readonly number[] = [1, 2, 4, 6, 10, 20, 60, 250, 1000, 10_000, 100_000, Number.POSITIVE_INFINITY];
const DEFAULT_SPEED = 6;

/** Work is cut into slices this long, so that the page answers at once however long the run is. */
const SLICE_MS = 7;
const SURVEY_SLICE_MS = 4;
/** Where drawing is slow, slices grow up to this many times, or a long seek would spend its time on frames. */
const MOST_STRETCH = 1.6;
const FRAME_MS = 1000 / 60;
/** Reading the clock costs more than a tick does. */
const TICKS_BETWEEN_CLOCK_READS = 64;

/** Where a seek is going: a tick, or forward until something is true. */
type Goal = number | (() => boolean);

/** Plays, pauses and seeks any simulation. It owns no timer: a view calls `advance` once a frame. */
export class Timeline {
  /** Fires after anything here, or the simulation's tick, has changed. */
  readonly changed = new Signal();
  /** Asked after each tick of play or of Finish. True pauses there. */
  pausesHere: () => boolean = () => false;
  /** Ticks to point out on the slider. */
  flags: readonly { readonly tick: number; readonly label: string }[] = [];
  simulation: ReversibleSimulation;
  survey: Survey;
  isPlaying = false;
  speed = DEFAULT_SPEED;
  private goal: Goal | undefined;
  /** The part of a tick that play has earned but not yet run. */
  private owed = 0;
  private readonly clock: () => number;

  /** `scout` is a second, fresh copy of the run for the survey. */
  constructor(simulation: ReversibleSimulation, scout: Simulation, clock = (): number => performance.now()) {
    this.simulation = simulation;
    this.survey = new Survey(scout);
    this.clock = clock;
  }

  get tick(): number {
    return this.simulation.tick;
  }

  /** The ticks in the run, as far as is known yet. */
  get length(): number {
    return Math.max(this.survey.length, this.tick);
  }

  get isSeeking(): boolean {
    return this.goal !== undefined;
  }

  /** The tick that a seek is going to if that is known, else the present one. */
  get destination(): number {
    return typeof this.goal === 'number' ? this.goal : this.tick;
  }

  /** Whether `advance` has anything to do. */
  get isBusy(): boolean {
    return this.isPlaying || this.isSeeking || !this.survey.isDone;
  }

  /** Takes another run. Play goes on, if it was on. */
  load(simulation: ReversibleSimulation, scout: Simulation): void {
    this.simulation = simulation;
    this.survey = new Survey(scout);
    this.goal = undefined;
    this.runSurvey();
    this.changed.emit();
  }

  /** At the end, it starts over. Unless `atOnce`, the present tick first gets its full time on show. */
  play(atOnce = true): void {
    this.isPlaying = true;
    this.owed = atOnce ? 1 : 0;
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

  step(): void {
    this.seek(this.tick + 1);
  }

  stepBack(): void {
    this.seek(this.tick - 1);
  }

  finish(): void {
    this.isPlaying = false;
    const from = this.tick;
    this.travel(() => this.tick > from && this.pausesHere());
  }

  /** Pauses, and goes to this tick or to the nearer end. */
  seek(tick: number): void {
    this.isPlaying = false;
    this.travel(Math.max(0, tick));
  }

  /** Goes to the goal without pausing. A short way is done at once, and a long one over the next frames. */
  travel(goal: Goal): void {
    this.goal = goal;
    this.runSeek();
    this.changed.emit();
  }

  advance(elapsedMs: number): void {
    if (!this.isBusy) return;
    const { tick, isPlaying, isSeeking } = this;
    const wasSurveying = !this.survey.isDone;
    const stretch = isPlaying && !isSeeking ? 1 : Math.max(1, Math.min(MOST_STRETCH, elapsedMs / FRAME_MS));
    this.runSurvey(stretch);
    if (isSeeking) this.runSeek(stretch);
    else if (isPlaying) this.runPlay(elapsedMs);
    if (wasSurveying || isSeeking || tick !== this.tick || isPlaying !== this.isPlaying) this.changed.emit();
  }

  private runSurvey(stretch = 1): void {
    const deadline = this.clock() + stretch * SURVEY_SLICE_MS;
    while (!this.survey.isDone && this.clock() < deadline) this.survey.advance(4 * TICKS_BETWEEN_CLOCK_READS);
  }

  private runSeek(stretch = 1): void {
    const { goal, simulation } = this;
    if (goal === undefined) return;
    const arrived = this.repeatFor(stretch * SLICE_MS, () => {
      if (typeof goal !== 'number') return !goal() && simulation.step();
      return simulation.tick > goal ? simulation.stepBack() : simulation.tick < goal && simulation.step();
    });
    if (arrived) this.goal = undefined;
  }

  private runPlay(elapsedMs: number): void {
    this.owed = Number.isFinite(this.speed) ? this.owed + (elapsedMs * this.speed) / 1000 : Number.POSITIVE_INFINITY;
    this.repeatFor(SLICE_MS, () => {
      if (this.owed < 1) return false;
      this.owed--;
      this.isPlaying = this.simulation.step() && !this.pausesHere() && !this.simulation.isOver;
      return this.isPlaying;
    });
    // Ticks that did not fit in the slice are let go, or a slow machine would never catch up.
    if (this.owed >= 1) this.owed = 0;
  }

  /** Repeats the move until it returns false. False if the time ran out first. */
  private repeatFor(ms: number, move: () => boolean): boolean {
    const deadline = this.clock() + ms;
    do {
      for (let i = 0; i < TICKS_BETWEEN_CLOCK_READS; i++) if (!move()) return true;
    } while (this.clock() < deadline);
    return false;
  }
}
