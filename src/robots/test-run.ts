import type { Machine } from './machine/machine.ts';
import { type Goal, meetsGoal } from './world/goal.ts';

export type TestOutcome = 'running' | 'passed' | 'missed' | 'error' | 'limit';

/** A program's run in one world, judged once it is over. With no goal, it passes by running to its end. */
export class TestRun {
  outcome: TestOutcome = 'running';

  constructor(
    readonly machine: Machine,
    private readonly goal: Goal | undefined,
  ) {}

  /** Runs only so far, since the program may be endless. */
  advance(steps: number): void {
    const { machine, goal } = this;
    for (let left = steps; left > 0 && machine.step(); left--);
    if (!machine.isOver || this.outcome !== 'running') return;
    this.outcome = machine.fault?.kind ?? (goal === undefined || meetsGoal(machine, goal) ? 'passed' : 'missed');
  }
}
