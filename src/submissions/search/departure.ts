import type { Difference } from '../../checking/difference.ts';
import type { Fault } from '../../checking/faults.ts';
import { judgeTrace } from '../../checking/judge.ts';
import type { State } from '../../replay/state.ts';
import type { Cause } from './cause.ts';
import { causeOfDifference, causeOfEnding } from './causes.ts';
import type { Story } from './story.ts';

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

/** For a search with one right trace. The checker says what differs, but its causes are guesses and are not used. */
export function departureOfTrace(story: Story): Departure | undefined {
  const { fault, summary, difference } = judgeTrace(story.trace, story.maze, story.settings);
  if (!fault || !difference) return undefined;
  const message = summary
    .replace('your trace', 'yours')
    .replace(/\b(LOOKING|BACKTRACK|STUCK|FREEDOM)\b/g, (state) => story.nameState(state as State));
  const tick = difference.tick + story.lag;
  if (fault !== 'final-state')
    return { ...difference, fault, tick, message, cause: causeOfDifference(story, tick, difference) };
  const last = story.moments.length - 1;
  const cause = causeOfEnding(story, story.run.end === 'over' ? last : Math.min(tick, last));
  return { ...difference, fault, tick, message, cause, brain: undefined };
}
