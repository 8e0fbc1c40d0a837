// A structure may have room for only so many items, or keep no item twice.
import type { Role, Subject } from '../contract.ts';
import { holding, range } from '../scenarios.ts';
import type { Method, TestedClass } from '../tested-class.ts';
import { attemptCalls, Prober } from './probe.ts';

/** A full structure may refuse an item in any way, so the tests stay below the largest of these that fits. */
const CAPACITIES = [4, 5, 8, 10, 20, 50, 100, 1000];

/** @param mayFillUp whether it is one that can be full */
export function limitsOf(subject: TestedClass, fill: Role, mayFillUp: boolean): Pick<Subject, 'capacity' | 'isSet'> {
  const isKept = (items: number[]): boolean => keeps(subject, fill, items);
  const isSet = isKept([10, 20]) && !isKept([10, 20, 10]) && keepsOnce(subject, fill);
  if (!mayFillUp) return { isSet };
  const tooMany = CAPACITIES.findIndex((size) => !isKept(range(1, size).map((n) => 10 * n)));
  return { isSet, capacity: CAPACITIES.at(tooMany < 0 ? -1 : Math.max(0, tooMany - 1)) };
}

/** Whether a structure that is given these items has them all, as far as its nodes or its methods show. */
function keeps(subject: TestedClass, fill: Role, items: readonly number[]): boolean {
  const drain = subject.shape || !subject.methods.pop ? [] : items.map(() => ({ action: 'pop' as const }));
  return (
    new Prober(subject, fill).try(fill, subject.methods[fill] as Method, [], [...items]).isRight &&
    attemptCalls(subject, [...holding(fill, items), ...drain]).isRight
  );
}

function keepsOnce(subject: TestedClass, fill: Role): boolean {
  const { problem, run } = attemptCalls(subject, holding(fill, [10, 20, 10]));
  return problem ? run.isRefusal(problem) : run.driver.contents()?.filter((item) => item === 10).length === 1;
}
