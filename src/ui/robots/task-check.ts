import type { Machine } from '../../robots/machine/machine.ts';
import { type TestOutcome, TestRun } from '../../robots/test-run.ts';
import { countOf, formatNumber } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { Signal } from '../../timeline/signal.ts';
import { giveWay } from '../frame/tasks.ts';
import type { Setup } from './drafts/draft.ts';
import type { RobotJobs } from './jobs/robot-jobs.ts';

const SLICE_MS = 6;
/** The worlds take turns, so that an endless run in one does not hold up the verdict on the others. */
const STEPS_A_TURN = 1000;

export interface WorldResult {
  /** Among the draft's setups. */
  readonly index: number;
  readonly setup: Setup;
  /** `unread` is for a damaged world, or one whose reading the user canceled. */
  readonly outcome: TestOutcome | 'untried' | 'unread';
  /** Where the run ended. */
  readonly tick: number;
}

/** Runs the program in all of a task's worlds, in slices between the page's frames. */
export class TaskCheck {
  readonly changed = new Signal();
  results: readonly WorldResult[] = [];
  private latest: AbortController | undefined;

  constructor(private readonly jobs: RobotJobs) {}

  get isRunning(): boolean {
    return this.results.some(({ outcome }) => outcome === 'running');
  }

  get firstFailure(): WorldResult | undefined {
    return this.results.find(isFailure);
  }

  /** As in `1 of 3 worlds pass`. A world without a goal cannot show that a program is right, so it is no pass. */
  get summary(): string {
    const { results } = this;
    const ended = results.filter(({ outcome }) => outcome === 'passed');
    const passes = ended.filter(({ setup }) => setup.goal !== undefined).length;
    const unjudged = results.filter(({ setup }) => setup.goal === undefined).length;
    const share = (count: number): string => `${formatNumber(count)} of ${countOf(results.length, 'world')}`;
    if (unjudged === results.length) return `${share(ended.length)} run without an error`;
    if (results.length === 1) return passes === 1 ? 'The goal is met' : 'The goal is not met';
    const but = unjudged > 0 ? ` (${countOf(unjudged, 'has', 'have')} no goal)` : '';
    return `${share(passes)} pass${but}`;
  }

  /** Forgets the earlier results at once. Without `start` there is no program to try. */
  async run(setups: readonly Setup[], task: readonly number[], start?: (setup: Setup) => Machine): Promise<void> {
    this.latest?.abort();
    this.latest = new AbortController();
    const { signal } = this.latest;
    const outcome = start ? 'running' : 'untried';
    this.results = task.map((index) => ({ index, setup: setups[index] as Setup, outcome, tick: 0 }));
    if (start === undefined) return;
    const testRuns = new Map<number, TestRun>();
    for (const [place, { setup }] of this.results.entries()) {
      const isRead = await this.read(setup);
      if (signal.aborted) return;
      if (isRead) testRuns.set(place, new TestRun(start(setup), setup.goal?.contents));
      else this.record(place, 'unread', 0);
    }
    for (; !signal.aborted && testRuns.size > 0; await giveWay()) this.runSlice(testRuns);
  }

  private runSlice(testRuns: Map<number, TestRun>): void {
    const deadline = performance.now() + SLICE_MS;
    // A map's iterator also visits what is put back at its end.
    for (const [place, testRun] of testRuns) {
      testRuns.delete(place);
      testRun.advance(STEPS_A_TURN);
      if (testRun.outcome === 'running') testRuns.set(place, testRun);
      else this.record(place, testRun.outcome, testRun.machine.tick);
      if (performance.now() > deadline) return;
    }
  }

  private record(place: number, outcome: WorldResult['outcome'], tick: number): void {
    this.results = this.results.with(place, { ...(this.results[place] as WorldResult), outcome, tick });
    this.changed.emit();
  }

  private async read({ world, goal }: Setup): Promise<boolean> {
    try {
      return await this.jobs.read([world, goal], false);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
}

export function isFailure({ outcome }: WorldResult): boolean {
  return outcome !== 'passed' && outcome !== 'running' && outcome !== 'untried';
}
