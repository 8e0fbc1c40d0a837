import { type Action, type Call, isReader, type Role, type Signature } from '../exercises/structure/contract.ts';
import { OUR_METHODS } from '../exercises/structure/our-methods.ts';
import { type Plan, plansFor } from '../exercises/structure/plans.ts';
import { READ, type Scenario } from '../exercises/structure/scenarios.ts';
import { shrink, withoutEarlierReads } from '../exercises/structure/shrink.ts';
import { type Failure, itemsAfter, type JsSubject, runCalls } from './driver.ts';
import { PALETTES, plainValues, valuesFrom } from './items.ts';

const CREATE: Call = { action: 'create' };
const SHRINK_EFFORT = 20;

const fillOf = ({ structure }: JsSubject): Action => (structure === 'list' ? 'addRear' : 'push');

/** A short failure, or undefined if the implementation keeps the contract. */
export function findFailure(structure: 'list' | 'stack', create: () => object): Failure | undefined {
  const { push, pop, peek, size, isEmpty, print, ...ofList } = OUR_METHODS;
  const methods: Partial<Record<Role, Signature>> =
    structure === 'list' ? { ...ofList, size, isEmpty } : { push, pop, peek, isEmpty };
  const subject = { structure, className: structure, methods, isStrict: true, create };
  try {
    // A stack need not have getSize.
    if (typeof Reflect.get(create(), size.name) === 'function') methods.size = size;
  } catch (threw) {
    return { subject, calls: [CREATE], values: String, outcome: { threw } };
  }
  const shared = findSharedState(subject);
  if (shared) return shared;

  for (const [calls, palette] of trials(subject)) {
    const failure = runCalls(subject, calls, valuesFrom(palette, calls));
    if (failure) return shorten(failure);
  }
  return undefined;
}

/** Every scenario with plain items, and then some of them with awkward ones. */
function* trials(subject: JsSubject): Generator<[Scenario, palette: readonly unknown[]]> {
  const scenariosOf = (plans: readonly Plan[]): Scenario[] =>
    plans.flatMap((plan) => [...plan.scenarios(fillOf(subject))]);
  const plans = plansFor(subject, { isFast: true });
  for (const calls of scenariosOf(plans)) yield [calls, []];
  const ofOneMethod = scenariosOf(plans.filter(({ tests }) => tests));
  const long = scenariosOf(plans.filter(({ id }) => id === 'long'));
  for (const palette of PALETTES) for (const calls of ofOneMethod) yield [calls, palette];
  for (const [n, calls] of long.entries()) yield [calls, PALETTES[n % PALETTES.length] ?? []];
}

/** State that outlives an instance would spoil every later run, so this comes first and is never replayed. */
function findSharedState(subject: JsSubject): Failure | undefined {
  const start = (item: number): Call[] => [CREATE, READ, { action: fillOf(subject), item }, READ, READ];
  const calls = [...start(1), ...start(2).map((call) => ({ ...call, onOther: true })), READ];
  const failure = runCalls(subject, calls, plainValues(calls));
  return failure?.calls.some(({ onOther }) => onOther)
    ? { ...failure, calls: withoutEarlierReads(failure.calls) }
    : undefined;
}

function shorten(failure: Failure): Failure {
  const { subject, values } = failure;
  let best = failure;
  const failing = (calls: readonly Call[]): readonly Call[] | undefined => {
    // With fewer changes, the bug may show in another read than before.
    const read = runCalls(subject, [...calls.filter(({ action }) => !isReader(action)), READ], values);
    const found =
      runCalls(subject, read ? withoutEarlierReads(read.calls) : calls, values) ?? runCalls(subject, calls, values);
    if (!found || found.calls.length > calls.length) return undefined;
    best = found;
    return found.calls;
  };
  // If one instance's calls fail without the other's, the bug is not that they share something.
  const own = best.calls.filter(({ onOther }) => !onOther === !best.calls.at(-1)?.onOther);
  failing(own.map((call) => ({ ...call, onOther: false })));
  for (let before = Infinity; best.calls.length < before; ) {
    before = best.calls.length;
    // In place of all but the last few calls, try the plainest way to the items that they leave.
    for (let kept = 1; kept < best.calls.length && !best.calls.some(({ onOther }) => onOther); kept *= 2) {
      const items = itemsAfter(best.calls.slice(0, -kept), subject);
      if (subject.structure === 'stack') items.reverse();
      failing([CREATE, ...items.map((item) => ({ action: fillOf(subject), item })), ...best.calls.slice(-kept)]);
    }
    shrink(best.calls, failing, SHRINK_EFFORT);
  }
  return runCalls(subject, best.calls, plainValues(best.calls)) ?? best;
}
