import type { Process, Program } from '../../languages/program.ts';
import { RunError } from '../../languages/run-error.ts';
import type { ClassType } from '../../languages/types.ts';
import { bindMethods, type Names } from '../bindings.ts';
import type { Diagnosis, PlannedTest, TestResult } from '../report.ts';
import { type Action, type Call, READERS, type Reader, type StructureName, type Subject } from './contract.ts';
import { Explainer } from './explain.ts';
import { isSameProblem, type Problem } from './model-run.ts';
import { withObservedResults } from './observe-results.ts';
import { type Damage, methodOfKind, ProgramRun, type TestedClass } from './program-run.ts';
import { ROLES } from './roles.ts';
import { type Plan, plansFor, type Scenario } from './scenarios.ts';
import { shrink } from './shrink.ts';
import { TracedRun } from './traced-run.ts';
import { wrongEnd } from './wrong-end.ts';

const LEAKS = { id: 'leaks', title: 'nothing leaks' };
const ENDS = { id: 'ends', title: 'head and tail are right after every call' };
const DESTROY: Scenario = [{ action: 'destroy', onOther: true }, { action: 'destroy' }];
/** Tests fill with 10, 20, 30 and 40, and the items that they go on to add begin here. */
const FIRST_TESTED_ITEM = 70;

export interface StructureResult extends TestResult {
  /** The calls that show its failure or, if it passes, some that it made. */
  example(): { readonly calls: readonly Call[]; readonly setUp: number };
}

/** A method with a name that says nothing gets a role only if it passes that role's test. */
export function bindStructure(program: Program, structure: StructureName, type: ClassType, names: Names): TestedClass {
  let subject = withObservedResults({
    program,
    structure,
    className: type.className,
    ...bindMethods(type, ROLES[structure], structure, names),
  });
  for (const [role, candidates] of subject.missing) {
    const isFree = ({ info }: (typeof candidates)[number]): boolean =>
      !Object.values(subject.methods).some((method) => method.info === info);
    const tries = candidates
      .filter(isFree)
      .map((method) => withObservedResults({ ...subject, methods: { ...subject.methods, [role]: method } }));
    if (!names[`${structure}.${role}`])
      subject = tries.find((one) => new StructureTester(one).confirms(role)) ?? subject;
  }
  return subject;
}

function plansOf(subject: Subject | TestedClass): Plan[] {
  if (!('program' in subject)) return plansFor(subject);
  return plansFor(subject, {
    maxDepth: subject.program.maxDepth,
    copies: methodOfKind(subject, 'copy-constructor') !== undefined,
    assigns: methodOfKind(subject, 'assignment') !== undefined,
    hasUnsignedIndexes: subject.methods.addAt?.info.parameters.some(({ kind }) => kind === 'unsigned'),
  });
}

/** The tests of a structure, without running them. */
export function structureTests(subject: Subject): PlannedTest[] {
  const all = [...plansOf(subject), ...(subject.structure === 'list' ? [ENDS] : []), LEAKS];
  return all.map(({ id, title }) => ({ part: subject.structure, id, title }));
}

/** @param list the submission's list, on which its stack and queue are built */
export function testStructure(subject: TestedClass, list?: TestedClass): StructureResult[] {
  return new StructureTester(subject, list).test();
}

/** Calls that show something wrong, and how to tell that other calls show the same. */
interface Finding {
  readonly calls: readonly Call[];
  readonly problem?: Problem;
  readonly counts?: (damage: Damage) => boolean;
}

class StructureTester {
  private readonly plans: readonly Plan[];
  /** The methods that the tests fill and read with, and whether they destroy what they made. */
  private fill: Action;
  private readers: readonly Reader[] = [];
  private destroys = false;
  /** The first calls that showed each, in any test. */
  private leaking: readonly Call[] | undefined;
  private wrongEnd: Finding | undefined;
  private hasReadNodes = false;

  constructor(
    private readonly subject: TestedClass,
    private readonly list?: TestedClass,
  ) {
    this.plans = plansOf(subject);
    this.fill = subject.structure === 'list' ? 'addRear' : 'push';
    this.calibrate();
  }

  confirms(role: Action): boolean {
    return this.run(this.planFor(role)) === undefined;
  }

  test(): StructureResult[] {
    const explained = this.plans.map((plan) => {
      const finding = this.run(plan);
      return finding && this.explain(finding);
    });
    const failed = explained.filter((one) => one !== undefined);
    // Where most tests stopped short, finding nothing proves nothing.
    const unproven = failed.length > this.plans.length / 2 ? failed[0] : undefined;
    const undestroyed = this.destroys ? undefined : explained[this.plans.indexOf(this.planFor('create'))];
    return structureTests(this.subject).map((test, i) => {
      let found = explained[i];
      if (test.id === ENDS.id) found = this.wrongEnd ? this.explain(this.wrongEnd) : unproven;
      if (test.id === LEAKS.id) found = this.explainLeak() ?? undestroyed ?? unproven;
      const failures = found?.diagnoses.map((diagnosis) => ({ part: test.part, ...diagnosis })) ?? [];
      const example = () => (found ? { calls: found.calls, setUp: found.calls.length } : this.sample(this.plans[i]));
      return { ...test, failures, example };
    });
  }

  private planFor(action: Action): Plan {
    return this.plans.find(({ tests }) => tests?.[0] === action) as Plan;
  }

  /** Chooses methods that work to fill and to read with, so that one that does not fails only its own tests. */
  private calibrate(): void {
    const all = READERS.filter((reader) => this.subject.methods[reader]);
    const options = (this.subject.structure === 'list' ? (['addRear', 'addFront'] as const) : (['push'] as const)).map(
      (fill) => {
        this.fill = fill;
        const isRight = this.run(this.planFor(fill)) === undefined && this.hasReadNodes;
        return { fill, isRight, readers: all.filter((reader) => this.run(this.planFor(reader)) === undefined) };
      },
    );
    const [best] = options.sort((a, b) => Number(b.isRight) - Number(a.isRight) || b.readers.length - a.readers.length);
    const { fill = this.fill, readers = [] } = best ?? {};
    const seesItems = this.hasReadNodes || readers.some((reader) => ['getAt', 'find', 'peek'].includes(reader));
    [this.fill, this.readers] = [fill, seesItems ? readers : all];
    this.destroys = this.run({ ...this.planFor('create'), tests: [], readers: [] }) === undefined;
  }

  private run(plan: Plan): Finding | undefined {
    const { program } = this.subject;
    const runIn = (process: Process): Finding | undefined => {
      const finding = this.runIn(process, plan);
      process.close?.();
      return finding;
    };
    const quick = program.startQuick?.();
    const finding = quick && runIn(quick);
    return quick && !(finding?.problem instanceof RunError) ? finding : runIn(program.start());
  }

  private runIn(first: Process, plan: Plan): Finding | undefined {
    const { subject } = this;
    const counts = ({ call }: Damage): boolean => plan.tests?.includes(call.action) ?? true;
    let process = first;
    for (const scenario of plan.scenarios(this.fill)) {
      const run = new ProgramRun(subject, process);
      run.looksAlways = plan.readers !== undefined;
      const problem = run.run(this.destroys ? [...scenario, ...DESTROY] : scenario, plan.readers ?? this.readers);
      const [calls, isRefused] = [run.made, problem && run.isRefusal(problem)];
      this.hasReadNodes ||= run.hasReadNodes && calls.length > 2;
      const isAtEnd = ({ flaw }: Damage): boolean => flaw.isEnd === true;
      if (run.damages.some(isAtEnd)) this.wrongEnd ??= { calls, counts: isAtEnd };
      if (problem && !isRefused) return { calls, problem };
      if (run.damages.some(counts)) return { calls, counts };
      if (isRefused) process = subject.program.start();
      else if (this.destroys && !this.leaking && process.leaks().length > 0) this.leaking = calls;
    }
    return undefined;
  }

  private explain({ calls: all, problem, counts = () => false }: Finding): {
    calls: readonly Call[];
    diagnoses: Diagnosis[];
  } {
    const { subject, list } = this;
    const shortest = shrink(all, (fewer) => {
      const run = Object.assign(new ProgramRun(subject), { looksAlways: !problem });
      const other = run.run(fewer);
      run.process.close?.();
      const damage = run.damages.find(counts);
      if (problem) return isSameProblem(problem, other) ? run.made : undefined;
      return damage && run.made.slice(0, damage.index + 1);
    });
    const traced = new TracedRun(subject, shortest);
    const explainer = new Explainer(traced);
    const damage = traced.run.damages.find(counts);
    const isOrder =
      subject.structure !== 'list' && !(problem instanceof RunError) && shortest.at(-1)?.action !== 'print';
    const ends = isOrder && list ? wrongEnd(subject, list) : undefined;
    if (damage) return { calls: traced.run.made, diagnoses: [{ ...explainer.damage(damage), ...ends }] };
    if (traced.problem === undefined) {
      const cause = `This only happens once another ${subject.structure} has been used. A guess: they share a static or global variable.`;
      const [shown] = problem ? explainer.problem(problem) : [];
      return {
        calls: all,
        diagnoses: [{ fault: 'wrong-result', message: 'The nodes are wrong.', exhibits: [], ...shown, cause }],
      };
    }
    const [first, ...rest] = explainer.problem(traced.problem) as [Diagnosis];
    return { calls: traced.run.made, diagnoses: [{ ...first, ...ends }, ...rest] };
  }

  private explainLeak(): { calls: readonly Call[]; diagnoses: Diagnosis[] } | undefined {
    if (!this.leaking) return undefined;
    const calls = shrink(this.leaking, (fewer) => {
      const run = new ProgramRun(this.subject);
      return run.run(fewer) === undefined && run.process.leaks().length > 0 ? run.made : undefined;
    });
    const leak = new Explainer(new TracedRun(this.subject, calls, true)).leak();
    return leak && { calls, diagnoses: [leak] };
  }

  /** The middle one of a test's many scenarios, which has a few nodes and works between them. */
  private sample(plan = this.plans.find(({ id }) => id === 'pairs') as Plan): ReturnType<StructureResult['example']> {
    const scenarios = [...plan.scenarios(this.fill)].filter(({ length }) => length < 200);
    const run = new ProgramRun(this.subject);
    run.run([...(scenarios[(scenarios.length - 1) >> 1] ?? []), ...(this.destroys ? DESTROY : [])], plan.readers);
    const isSetUp = ({ action, item = 0 }: Call): boolean =>
      action === 'create' || (action === this.fill && item < FIRST_TESTED_ITEM);
    return {
      calls: run.made,
      setUp: Math.max(
        1,
        run.made.findIndex((call) => !isSetUp(call)),
      ),
    };
  }
}
