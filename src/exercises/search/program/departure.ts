import type { Difference } from '../judge/difference.ts';
import { describeJudgement, type Fault, judge } from '../judge/judge.ts';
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
  const judgement = judge(trace, maze, settings);
  if (!judgement) return undefined;
  const message = describeJudgement(judgement, trace, maze, (state) => history.nameState(state));
  const [tick, last] = [judgement.tick + history.lag, history.positions.length - 1];
  if (judgement.fault === 'final-state') {
    const cause = causeOfEnding(history, history.run.end === 'over' ? last : Math.min(tick, last));
    return { ...judgement, tick, message, cause, brain: undefined };
  }
  let cause = causeOfDifference(history, tick, judgement);
  if (judgement.fault === 'neighbour-order' && !cause?.cause.includes(nameOrder(settings.order))) {
    const { orders } = judgement;
    const advice = `The order should be ${nameOrder(settings.order)}.${hintOnNorth(orders, settings.order)}`;
    const push = history.eventsUntil(tick, 'push', history.frontier).at(-1);
    cause = causeAt(push, `The whole run is right for neighbors tried ${nameOrders(orders)}.`, advice);
  }
  return { ...judgement, tick, message, cause };
}
