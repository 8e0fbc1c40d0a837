import type { Process } from '../../languages/program.ts';
import { RunError } from '../../languages/run-error.ts';
import { type PlannedTest, type TestResult, TO_DO } from '../report.ts';
import {
  type Action,
  ADDS,
  type Call,
  DELETES,
  FIRST_ITEM,
  isAdd,
  isDelete,
  READERS,
  type Reader,
  type Role,
  type Subject,
} from './contract.ts';
import { type Explained, explainFinding, explainLeak, type Finding } from './findings.ts';
import { type Abilities, type Plan, planOfRole, plansFor } from './plans.ts';
import { type Damage, ProgramRun } from './program-run.ts';
import { filled, holding, READ, type Scenario } from './scenarios.ts';
import { lacksNodes, methodOfKind, type TestedClass, withMethod } from './tested-class.ts';

const ENDS = { id: 'ends', title: 'head and tail are correct after every call' };
const LEAKS = { id: 'leaks', title: 'nothing leaks' };
const DESTRUCTOR = { id: 'destructor', title: 'there is a destructor' };
const DESTROY: Scenario = [{ action: 'destroy', onOther: true }, { action: 'destroy' }];
/** Tests fill with 10, 20, 30 and 40, and the items that they go on to add begin here. */
const FIRST_TESTED_ITEM = 70;
/** Structures that are not destroyed stay in memory, and make each search for leaks longer. */
const SCENARIOS_A_PROCESS = 40;

export interface StructureResult extends TestResult {
  /** The calls that show its failure or, if it passes, some that it made, and the methods that they stand for. */
  example(): { readonly subject: TestedClass; readonly calls: readonly Call[]; readonly setUp: number };
}

/** A plan, and the methods that have the roles in it. */
type BoundPlan = Plan & { readonly subject: TestedClass };

function abilitiesOf(subject: TestedClass): Abilities {
  const isUnsigned = (role: Role): boolean => {
    const { info, takes = [] } = subject.methods[role] ?? {};
    return info?.parameters[takes.indexOf('number')]?.kind === 'unsigned';
  };
  return {
    maxDepth: subject.program.maxDepth,
    copies: methodOfKind(subject, 'copy-constructor') !== undefined,
    assigns: methodOfKind(subject, 'assignment') !== undefined,
    unsigned: (Object.keys(subject.methods) as Role[]).filter(isUnsigned),
  };
}

/** 2 is one of the items and one of the positions, whichever a method without a role takes. */
export const callWithoutRole = (fill: Action): Scenario => [
  ...holding(fill, [1, 2, 3, 4]),
  { action: 'other', index: 2, item: 2 },
];

function plansOfOthers(whole: TestedClass): BoundPlan[] {
  return whole.others.map(({ role, method }, i) => {
    const subject = withMethod(whole, role, method);
    const plan: Omit<Plan, 'id' | 'title'> =
      role === 'other'
        ? { tests: [role], scenarios: (fill) => [[...callWithoutRole(fill), READ]] }
        : planOfRole(role, subject, abilitiesOf(subject));
    const isExtra = (whole.required ?? []).length > 0 || undefined;
    return { ...plan, subject, id: `other-${i + 1}`, title: method.name, isExtra };
  });
}

/** The tests of a structure that could not be built. */
export function structureTests(subject: Subject): PlannedTest[] {
  const all = [...plansFor(subject), ...(subject.structure === 'list' ? [ENDS] : []), LEAKS];
  return all.map(({ id, title }) => ({ part: subject.structure, id, title }));
}

/** @param list the submission's list, on which its stack and queue are built */
export function testStructure(subject: TestedClass, list?: TestedClass): StructureResult[] {
  return new StructureTester(subject, list).test();
}

export function passesOwnTest(subject: TestedClass, role: Role): boolean {
  return new StructureTester(subject).passes(role);
}

class StructureTester {
  private readonly plans: readonly BoundPlan[];
  /** The methods that the tests fill and read with, and whether they destroy what they made. */
  private fill: Action = 'push';
  private readers: readonly Reader[] = [];
  private destroys = false;
  /** What takes the first item out of a structure that is made with one. */
  private readonly emptying: Call[];
  /** The first calls that showed each, in any test. */
  private leaking: Finding | undefined;
  private wrongEnd: Finding | undefined;
  private hasReadNodes = false;
  private looksForLeaks = false;

  constructor(
    private readonly subject: TestedClass,
    private readonly list?: TestedClass,
  ) {
    const own = plansFor(subject, abilitiesOf(subject)).map((plan) => ({ ...plan, subject }));
    this.plans = [...own, ...plansOfOthers(subject)];
    this.emptying = DELETES.filter((role) => subject.startsWithItem && subject.methods[role])
      .map((action): Call => ({ action, item: FIRST_ITEM }))
      .filter((call) => {
        const run = new ProgramRun(subject);
        return !run.run([{ action: 'create' }, call]) && run.damages.length === 0;
      })
      .slice(0, 1);
    this.calibrate();
  }

  passes(role: Action): boolean {
    return this.run(this.planFor(role)) === undefined;
  }

  test(): StructureResult[] {
    const { subject, plans, list } = this;
    const obstacle = this.findObstacle();
    const findings = plans.map((plan) => (obstacle ? undefined : this.run(plan)));
    const passing = plans.flatMap(({ tests = [], subject: { methods } }, i) =>
      findings[i] || tests.length !== 1 ? [] : (methods[tests[0] as Role]?.info ?? []),
    );
    const explained = findings.map((finding) => obstacle ?? (finding && explainFinding(finding, list, passing)));
    const failed = explained.filter((one) => one !== undefined);
    const isUnwritten = ({ tests = [], isExtra }: Plan, i: number): boolean =>
      !isExtra &&
      tests.some((action) => isAdd(action) || isDelete(action)) &&
      (explained[i]?.diagnoses ?? []).some(({ fault, message }) => fault === 'compile' || TO_DO.test(message));
    // Finding nothing proves nothing if most tests stopped short, or a method that changes the links never ran.
    const unproven = failed.length > plans.length / 2 ? failed[0] : explained[plans.findIndex(isUnwritten)];
    const undestroyed = this.destroys ? undefined : explained[plans.indexOf(this.planFor('create'))];
    const resultOf = (test: Omit<PlannedTest, 'part'>, found?: Explained, plan?: BoundPlan): StructureResult => {
      const { id, title, isExtra } = test;
      const failures = found?.diagnoses.map((diagnosis) => ({ part: subject.structure, ...diagnosis })) ?? [];
      const example = () => (found ? { ...found, setUp: found.calls.length } : this.sample(plan));
      return { part: subject.structure, id, title, ...(isExtra && { isExtra }), failures, example };
    };
    const hasEnds = subject.isNemo ? subject.structure === 'list' : subject.shape && !subject.shape.isInList;
    const undeleted =
      this.lacksDestructor && explainLeak({ subject, calls: [...holding(this.fill, [10]), ...DESTROY] });
    return [
      ...plans.map((plan, i) => resultOf(plan, explained[i], plan)),
      ...(hasEnds ? [resultOf(ENDS, this.wrongEnd ? explainFinding(this.wrongEnd, list, passing) : unproven)] : []),
      ...(this.looksForLeaks || subject.isNemo
        ? [resultOf(LEAKS, (this.leaking && explainLeak(this.leaking)) ?? undestroyed ?? unproven)]
        : []),
      ...(undeleted ? [resultOf(DESTRUCTOR, undeleted)] : []),
    ];
  }

  /** Every test needs items in nodes, so if none can be put there, each fails for that reason. */
  private findObstacle(): Explained | undefined {
    const { subject } = this;
    if (subject.isNemo && !lacksNodes(subject)) return undefined;
    const unfilled = this.run({ ...this.planFor(this.fill), scenarios: (fill) => [filled(fill, 3)] });
    // The assignment's methods are written one by one, and each has a test of its own to say so.
    if (!unfilled || (subject.isNemo && unfilled.problem) || this.seesFilled()) return undefined;
    return explainFinding(unfilled, this.list);
  }

  /** Such a class is never destroyed in the other tests, so that they show which of its methods leak. */
  private get lacksDestructor(): boolean {
    const { subject } = this;
    const types = [subject.type, ...subject.type.bases];
    return (
      !subject.isNemo &&
      !subject.functions &&
      types.every(({ methods }) => methods.every(({ kind }) => kind !== 'destructor'))
    );
  }

  private get canDestroy(): boolean {
    return this.subject.functions ? this.subject.destroyer !== undefined : !this.lacksDestructor;
  }

  /** Whether the items get into the nodes, even if a tail or a size is left wrong. */
  private seesFilled(): boolean {
    const run = new ProgramRun(this.subject);
    return !run.run(filled(this.fill, 3)) && run.driver.contents()?.join() === run.items[0]?.join();
  }

  private planFor(action: Action): BoundPlan {
    return this.plans.find(({ tests }) => tests?.[0] === action) as BoundPlan;
  }

  /** Chooses methods that work to fill and to read with, so that one that does not fails only its own tests. */
  private calibrate(): void {
    const { subject } = this;
    const all = READERS.filter((reader) => subject.methods[reader]);
    const adds = ADDS.filter((role) => this.planFor(role));
    const preferred = (['addRear', 'addFront'] as const).filter((role) => adds.includes(role));
    const options = (preferred.length > 0 ? preferred : adds).map((fill) => {
      this.fill = fill;
      const isRight = this.passes(fill) && this.hasReadNodes;
      return { fill, isRight, readers: all.filter((reader) => this.passes(reader)) };
    });
    const [best] = options.sort((a, b) => Number(b.isRight) - Number(a.isRight) || b.readers.length - a.readers.length);
    const { fill = this.fill, readers = [] } = best ?? {};
    const seesItems = this.hasReadNodes || readers.some((reader) => ['getAt', 'find', 'peek'].includes(reader));
    [this.fill, this.readers] = [fill, seesItems ? readers : all];
    this.destroys = this.canDestroy && this.run({ ...this.planFor('create'), tests: [], readers: [] }) === undefined;
    // A method that returns the node that it takes out leaves it to its caller to free that.
    const handsOver = DELETES.some((role) => {
      const { info, returns } = subject.methods[role] ?? {};
      return info?.result.kind === 'pointer' && returns !== 'structure';
    });
    this.looksForLeaks = !handsOver && !subject.program.start().collectsGarbage && (this.destroys || !this.canDestroy);
  }

  private run(plan: BoundPlan): Finding | undefined {
    const { program } = this.subject;
    const quick = program.startQuick?.bind(program);
    const finding = quick && this.runIn(quick, plan);
    return quick && !(finding?.problem instanceof RunError) ? finding : this.runIn(() => program.start(), plan);
  }

  private runIn(start: () => Process, plan: BoundPlan): Finding | undefined {
    const { subject } = plan;
    const counts = ({ call }: Damage): boolean => plan.tests?.includes(call.action) ?? true;
    const isAtEnd = ({ flaw }: Damage): boolean => flaw.isEnd === true;
    const looksForLeaks = this.looksForLeaks && !plan.tests?.includes('other');
    const mostScenarios = subject.isGlobal ? 1 : this.destroys ? Number.POSITIVE_INFINITY : SCENARIOS_A_PROCESS;
    let [process, scenarios] = [start(), 0];
    try {
      for (const scenario of plan.scenarios(this.fill)) {
        if (scenarios++ >= mostScenarios) {
          process.close?.();
          [process, scenarios] = [start(), 1];
        }
        const run = new ProgramRun(subject, process);
        run.looksAlways = plan.readers !== undefined;
        const problem = run.run(this.complete(scenario), plan.readers ?? this.readers);
        const [calls, isRefused] = [run.made, problem && run.isRefusal(problem)];
        this.hasReadNodes ||= run.hasReadNodes && calls.length > 2;
        if (run.damages.some(isAtEnd) && !plan.isExtra) this.wrongEnd ??= { subject, calls, counts: isAtEnd };
        if (problem && !isRefused) return { subject, calls, problem };
        if (run.damages.some(counts)) return { subject, calls, counts };
        if (isRefused) scenarios = Number.POSITIVE_INFINITY;
        else if (looksForLeaks && !plan.isExtra && !this.leaking && process.leaks().length > 0)
          this.leaking = { subject, calls };
      }
      return undefined;
    } finally {
      process.close?.();
    }
  }

  private complete(scenario: Scenario): Scenario {
    const calls: Call[] = [];
    for (const call of scenario) {
      if (call.action !== 'destroy' || this.canDestroy) calls.push(call);
      if (call.action === 'create') for (const one of this.emptying) calls.push({ ...one, onOther: call.onOther });
    }
    return this.destroys ? [...calls, ...DESTROY] : calls;
  }

  /** The middle one of a test's many scenarios, which has a few nodes and works between them. */
  private sample(
    plan = this.plans.find(({ id }) => id === 'pairs') as BoundPlan,
  ): ReturnType<StructureResult['example']> {
    const scenarios = [...plan.scenarios(this.fill)].filter(({ length }) => length < 200);
    const run = new ProgramRun(plan.subject);
    run.run(this.complete(scenarios[(scenarios.length - 1) >> 1] ?? []), plan.readers);
    const isSetUp = ({ action, item = 0 }: Call): boolean =>
      action === 'create' || (action === this.fill && item < FIRST_TESTED_ITEM);
    const setUp = run.made.findIndex((call) => !isSetUp(call));
    return { subject: plan.subject, calls: run.made, setUp: Math.max(1, setUp) };
  }
}
