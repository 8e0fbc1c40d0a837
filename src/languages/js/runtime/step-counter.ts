import type { RunError } from '../../run-error.ts';
import type { Site } from '../source/tables.ts';
import { overflowError } from './errors.ts';
import type { Machine } from './machine.ts';

/** A call is first looked at after this many steps, and again each time that its steps have doubled. */
const FIRST_LOOK = 50_000;
const LOOK_STEPS = 4000;
/** What QuickJS's 10,000 jumps count as at least, so that a regular expression or the library cannot go on forever. */
const STEPS_A_POLL = 200;
/** A call that is stopped at a greater depth, and in no loop, was on its way to a stack overflow. */
const DEEP = 500;

/** Counts steps, and stops a call that takes too many. Loops count their turns down by themselves, as fuel. */
export class StepCounter {
  private spent = 0;
  private granted = 0;
  private start = 0;
  private end = 0;
  private nextLook = 0;
  /** The end of a stretch in which every turn of a loop is seen, to tell which loop it is in. */
  private lookEnd: number | undefined;
  private polledAt = 0;
  private alarm: { readonly steps: number; readonly action: () => void } | undefined;

  constructor(private readonly machine: Machine) {}

  get steps(): number {
    return this.spent + this.granted - this.machine.get('fuel');
  }

  /** Begins a call from outside. */
  allow(steps: number): void {
    this.start = this.steps;
    this.end = this.start + steps;
    this.nextLook = this.start + FIRST_LOOK;
    this.lookEnd = undefined;
    this.refuel();
  }

  setAlarm(steps: number, action: () => void): void {
    this.alarm = { steps, action };
  }

  interrupt(): void {
    this.end = Math.min(this.end, this.steps);
    this.refuel();
  }

  /** @throws RunError */
  spend(steps: number): void {
    const fuel = this.machine.get('fuel') - steps;
    this.machine.set('fuel', fuel);
    if (fuel < 0) this.advance();
  }

  /** @throws RunError */
  poll(): void {
    this.spend(Math.max(0, this.polledAt + STEPS_A_POLL - this.steps));
    this.polledAt = this.steps;
  }

  /** The fuel has run out in a loop. @throws RunError */
  turn(loop: Site): void {
    this.advance();
    const frame = this.machine.frames.at(-1);
    if (frame && this.lookEnd !== undefined && loop.id < (frame.loop?.id ?? Number.POSITIVE_INFINITY))
      frame.loop = loop;
  }

  private advance(): void {
    const { steps, machine, alarm, lookEnd } = this;
    if (alarm && steps >= alarm.steps) {
      this.alarm = undefined;
      alarm.action();
    }
    if (lookEnd !== undefined && steps > lookEnd) {
      const loop = machine.frames.find((frame) => frame.loop)?.loop;
      if (lookEnd - LOOK_STEPS > this.end || (loop && machine.executable.stoppedLoops.has(loop))) throw this.stop();
      this.lookEnd = undefined;
    }
    if (this.lookEnd === undefined && steps > Math.min(this.end, this.nextLook)) {
      [this.lookEnd, this.nextLook] = [steps + LOOK_STEPS, 2 * steps - this.start];
      for (const frame of machine.frames) frame.loop = undefined;
    }
    this.refuel();
  }

  private refuel(): void {
    this.spent = this.steps;
    const left = Math.floor(Math.min(this.end, this.nextLook, this.alarm?.steps ?? this.end) - this.spent);
    this.granted = this.lookEnd === undefined ? Math.max(0, Math.min(left, FIRST_LOOK)) : 0;
    this.machine.set('fuel', this.granted);
  }

  /** Loops inside the one that goes on keep ending and starting again, so the outermost is named. */
  private stop(): RunError {
    const { machine } = this;
    const { frames } = machine;
    const frame = frames.find(({ loop }) => loop);
    if (!frame?.loop && frames.length > DEEP) return overflowError(machine);
    if (frame?.loop) {
      machine.executable.stoppedLoops.add(frame.loop);
      frame.pausedAt = frame.loop;
    }
    const calls = machine.calls(frame ? frames.slice(0, frames.indexOf(frame) + 1) : frames);
    return machine.error('limit', `was stopped${frame ? ' in this loop' : ''}. It ran for too many steps`, {}, calls);
  }
}
