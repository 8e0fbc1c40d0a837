import type { Failure, PlannedTest, TestResult } from '../contract/report.ts';
import type { Step, StepAction } from '../contract/step.ts';
import type { Cast } from '../roles/cast.ts';
import type { StructureRoles } from '../roles/edition.ts';
import { studentsCalls } from '../running/describe-crash.ts';
import { Sandbox } from '../running/sandbox.ts';
import { autopsyOf } from './autopsy.ts';
import { wrongEnd } from './ends.ts';
import { Explainer, type Explanation } from './explain.ts';
import { danglingEnd, type ListShape, shapeOf } from './nodes.ts';
import { type Plan, plansFor } from './plans.ts';
import { isSameMishap, shortestSteps } from './shrink.ts';
import { READERS, type Reader } from './steps.ts';
import { type Mishap, type TestedClass, Trial } from './trial.ts';

const LEAKS = { id: 'leaks', title: 'nothing leaks' };
const ENDS = { id: 'ends', title: 'neither end is left dangling' };

/** The tests of a structure, without running them. */
export function structureTests(roles: StructureRoles): PlannedTest[] {
  const all = [...plansFor(roles), ...(roles.structure === 'list' ? [ENDS] : []), LEAKS];
  return all.map(({ id, title }) => ({ part: roles.structure, id, title }));
}

/**
 * Runs each test when its result is asked for.
 * @param list the submission's list, on which its stack and queue are built.
 */
export function testStructure(
  roles: StructureRoles,
  subject: TestedClass,
  list: Cast | undefined,
): Iterable<TestResult> {
  return new StructureTester(subject, list).test(roles);
}

interface Found {
  readonly steps: readonly Step[];
  readonly mishap: Mishap;
}

class StructureTester {
  private readonly shape: ListShape | undefined;
  /** The shortest steps that showed each, in any test. They spoil no other test, so each has one of its own. */
  private leaking: readonly Step[] | undefined;
  private dangling: readonly Step[] | undefined;
  /** The first failure of each kind that each method was blamed for. */
  private readonly blamed = new Map<string, Failure>();

  constructor(
    private readonly subject: TestedClass,
    private readonly list: Cast | undefined,
  ) {
    this.shape = shapeOf(subject);
  }

  *test(roles: StructureRoles): Generator<TestResult> {
    const plans = plansFor(roles);
    const { fill, readers } = this.calibrate(plans);
    const failed: Failure[] = [];
    for (const [i, test] of structureTests(roles).entries()) {
      const plan = plans[i];
      const found = plan && this.run(plan, fill, plan.readers ?? readers);
      let failure = found && this.explain(found);
      if (failure) failed.push(failure);
      if (!plan) {
        // Where most tests stopped short, finding nothing proves nothing.
        const unproven = failed.length > plans.length / 2 ? failed[0] : undefined;
        failure = (test.id === LEAKS.id ? this.explainLeak() : this.explainDangling()) ?? unproven;
      }
      yield { ...test, failures: failure ? [failure] : [] };
    }
  }

  /** Chooses methods that work to fill and to read with, so that one that does not fails only its own tests. */
  private calibrate(plans: readonly Plan[]): { fill: StepAction; readers: readonly Reader[] } {
    const all = READERS.filter((reader) => this.subject.cast.methods[reader]);
    const fills: StepAction[] = this.subject.structure === 'list' ? ['addRear', 'addFront'] : ['push'];
    const works = (fill: StepAction, reader: Reader): boolean =>
      plans.every((plan) => plan.readers?.[0] !== reader || !this.run(plan, fill, [reader]));
    let [fill, readers] = [fills[0] as StepAction, [] as Reader[]];
    for (const other of fills) {
      const working = readers.length < all.length ? all.filter((reader) => works(other, reader)) : [];
      if (working.length > readers.length) [fill, readers] = [other, working];
    }
    const seesItems = readers.some((reader) => reader === 'getAt' || reader === 'find' || reader === 'peek');
    return { fill, readers: seesItems ? readers : all };
  }

  private run(plan: Plan, fill: StepAction, readers: readonly Reader[]): Found | undefined {
    let sandbox = new Sandbox(this.subject.executable);
    for (const scenario of plan.scenarios(fill)) {
      const trial = new Trial(this.subject, sandbox);
      trial.afterStep = () => {
        if (trial.made.length < (this.dangling?.length ?? Number.POSITIVE_INFINITY) && this.danglingIn(trial))
          this.dangling = [...trial.made];
      };
      const blocks = sandbox.heap.live.size;
      const mishap = trial.run(scenario, readers);
      if (mishap === undefined) {
        const isShorter = trial.made.length < (this.leaking?.length ?? Number.POSITIVE_INFINITY);
        if (sandbox.heap.live.size > blocks && isShorter && this.leaks(new Trial(this.subject), trial.made))
          this.leaking = trial.made;
      } else if (trial.isRefusal(mishap)) sandbox = new Sandbox(this.subject.executable);
      else return { steps: trial.made, mishap };
    }
    return undefined;
  }

  /** What is kept for good, as by a static variable, is only made the first time. A leak is made each time. */
  private leaks(trial: Trial, steps: readonly Step[]): boolean {
    const { sandbox } = trial;
    if (trial.run(steps) !== undefined) return false;
    const blocks = sandbox.heap.live.size;
    return new Trial(this.subject, sandbox).run(steps) === undefined && sandbox.heap.live.size > blocks;
  }

  private danglingIn({ sandbox, specimens }: Trial): { name: string; address: number } | undefined {
    for (const specimen of specimens) {
      const end = specimen && this.shape && danglingEnd(this.shape, sandbox, specimen);
      if (end) return { name: end.name, address: sandbox.word(specimen.address + end.offset) };
    }
    return undefined;
  }

  private explain({ steps, mishap }: Found): Failure {
    const shortest = shortestSteps(this.subject, steps, (trial, fewer) => isSameMishap(mishap, trial.run(fewer)));
    const autopsy = autopsyOf(this.subject, shortest, this.shape);
    if (autopsy.mishap === undefined) {
      const { failure } = new Explainer(this.subject, {
        ...autopsy,
        records: autopsy.records.slice(0, steps.length),
      }).mishap(mishap);
      return {
        ...failure,
        place: undefined,
        cause: `This only happens once another ${this.subject.structure} has been used. A guess: they share a static or global variable.`,
      };
    }
    const explanation = new Explainer(this.subject, autopsy).mishap(autopsy.mishap);
    const isOrder = this.subject.structure !== 'list' && typeof mishap === 'string' && steps.at(-1)?.action !== 'print';
    const end = isOrder && this.list ? wrongEnd(this.subject, this.list) : undefined;
    return end ? { ...explanation.failure, ...end } : this.once(explanation);
  }

  /** A method that calls one which is already known to be wrong is not blamed as well. */
  private once({ failure, methods, isOwnLine }: Explanation): Failure {
    const keys = methods.map((method) => `${failure.fault} ${method}`);
    const known = isOwnLine ? undefined : keys.map((key) => this.blamed.get(key)).find(Boolean);
    if (!known && keys[0] && !this.blamed.has(keys[0])) this.blamed.set(keys[0], failure);
    return known ?? failure;
  }

  private explainDangling(): Failure | undefined {
    if (!this.dangling || !this.shape) return undefined;
    /** Makes the steps up to the first that leaves an end behind. */
    const firstIn = (trial: Trial, steps: readonly Step[]): ReturnType<typeof this.danglingIn> => {
      steps.some((step) => trial.perform(step) !== undefined || this.danglingIn(trial));
      return this.danglingIn(trial);
    };
    const steps = shortestSteps(this.subject, this.dangling, (trial, fewer) => firstIn(trial, fewer) !== undefined);
    const trial = new Trial(this.subject);
    const { name = 'an end', address = 0 } = firstIn(trial, steps) ?? {};
    const deleter = studentsCalls(trial.sandbox.heap.blockAt(address)?.deletedIn ?? [], this.subject.executable).at(-1);
    const explainer = new Explainer(this.subject, autopsyOf(this.subject, steps, this.shape));
    return explainer.dangling(trial.made.length - 1, name, deleter);
  }

  private explainLeak(): Failure | undefined {
    if (!this.leaking) return undefined;
    const steps = shortestSteps(this.subject, this.leaking, (trial, fewer) => this.leaks(trial, fewer));
    const first = new Trial(this.subject);
    first.run(steps);
    const autopsy = autopsyOf(this.subject, steps, this.shape, new Trial(this.subject, first.sandbox));
    return new Explainer(this.subject, autopsy).leak();
  }
}
