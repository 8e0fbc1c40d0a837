import type { Difference } from '../judge/difference.ts';
import { describeJudgment, type Fault, judge } from '../judge/judge.ts';
import { hintOnNorth, nameOrder, nameOrders } from '../judge/orders.ts';
import { type Cause, causeAt } from './cause.ts';
import { causeOfDifference, causeOfEnding } from './causes.ts';
import type { RunHistory } from './run-history.ts';

/** The first tick at which a student's run leaves the rules. */
export interface Departure extends Pick<Difference, 'from' | 'expected' | 'actual'> {
  readonly fault: Fault;
  /** Counting the student's calls of `update()`. */
  readonly tick: number;
  readonly message: string;
  readonly cause: Cause | undefined;
  /** What a right frontier holds before the tick, where that is known. */
  readonly brain?: Difference['brain'];
}

/** For a search with one right trace. The judge says what differs, and the run's events say why. */
export function departureOfTrace(history: RunHistory): Departure | undefined {
  const { trace, maze, settings } = history;
  const judgment = judge(trace, maze, settings);
  if (!judgment) return undefined;
  const message = describeJudgment(judgment, trace, maze, (state) => history.nameState(state));
  const [tick, last] = [judgment.tick + history.lag, history.positions.length - 1];
  if (judgment.fault === 'final-state') {
    const cause = causeOfEnding(history, history.run.end === 'over' ? last : Math.min(tick, last));
    return { ...judgment, tick, message, cause, brain: undefined };
  }
  let cause = causeOfDifference(history, tick, judgment);
  if (judgment.fault === 'neighbour-order' && !cause?.cause.includes(nameOrder(settings.order))) {
    const { orders } = judgment;
    const advice = `The order should be ${nameOrder(settings.order)}.${hintOnNorth(orders, settings.order)}`;
    const push = history.eventsUntil(tick, 'push', history.frontier).at(-1);
    cause = causeAt(push, `The whole run would be correct if neighbors were tried ${nameOrders(orders)}.`, advice);
  }
  return { ...judgment, tick, message, cause };
}
