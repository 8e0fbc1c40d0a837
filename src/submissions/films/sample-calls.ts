import type { Step, StepAction } from '../contract/step.ts';
import type { StructureRoles } from '../roles/edition.ts';
import { type Plan, plansFor, type Scenario } from '../structures/plans.ts';
import { type TestedClass, Trial } from '../structures/trial.ts';
import { type CallsToFilm, MOST_FILMED_CALLS } from './film-calls.ts';

/** Tests fill with 10, 20, 30 and 40, and the items that they go on to add begin here. */
const FIRST_TESTED_ITEM = 70;

/** One of the many scenarios of a test that holds: the middle one, which has a few nodes and works between them. */
export function sampleCalls(roles: StructureRoles, subject: TestedClass, testId: string): CallsToFilm {
  const plans = plansFor(roles);
  // The tests of leaks and ends have no scenarios of their own, but watch those of the others.
  const plan = (plans.find(({ id }) => id === testId) ?? plans.find(({ id }) => id === 'pairs')) as Plan;
  const fills: StepAction[] = subject.structure === 'list' ? ['addRear', 'addFront'] : ['push'];
  const tries = fills.map((fill) => {
    const trial = new Trial(subject);
    const holds = trial.run(middleOf(plan, fill), plan.readers ?? []) === undefined;
    return { fill, holds, steps: trial.made };
  });
  // The test filled with a method that works.
  const { fill, steps } = tries.find(({ holds }) => holds) ?? (tries[0] as (typeof tries)[number]);
  const isSetUp = ({ action, item = 0 }: Step): boolean =>
    action === 'create' || (action === fill && item < FIRST_TESTED_ITEM);
  return {
    steps,
    setUp: Math.max(
      1,
      steps.findIndex((step) => !isSetUp(step)),
    ),
    showsFlaws: false,
  };
}

function middleOf(plan: Plan, fill: StepAction): Scenario {
  const isShort = (scenario: Scenario): boolean =>
    scenario.filter(({ action }) => action !== 'readAll').length < MOST_FILMED_CALLS;
  const scenarios = [...plan.scenarios(fill)].filter(isShort);
  return scenarios[Math.floor((scenarios.length - 1) / 2)] ?? [];
}
