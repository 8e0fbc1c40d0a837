import { countOf } from '../../../text/plain.ts';
import type { Trace } from '../judge/trace.ts';
import { quoteTrailingText } from './stop-cause.ts';

/** What to do about a last state that is wrong, by the one that is right. */
export const ENDING_ADVICE = {
  FREEDOM:
    'Nemo reaches the exit, but FREEDOM is not set or is overwritten. When the cell popped from m_brain is the exit, set FREEDOM and return at once.',
  STUCK:
    'There is no way out. Check m_brain.isEmpty() at the start of update(): if it is empty, set STUCK and return before any peek.',
} as const;

const AFTER_THE_END =
  'look at what runs after the search. Usually it is a destructor that deletes a node twice, or reads one that it has deleted.';

/**
 * For a trace with no wrong tick, whose end was not read or is followed by other text. Crash messages differ by shell,
 * system and language, so any such text may be one.
 */
export function unclearEnding(
  { moves, trailingText, stop }: Trace,
  mayLackStuck: boolean,
): { summary: string; cause: string } {
  const right = `Every tick is correct (${countOf(moves.length, 'move')}), but`;
  const quoted = trailingText ? ` ${quoteTrailingText(trailingText)}.` : '';
  if (stop === 'unread') {
    const cause =
      'The program may never stop printing. If it does stop, record a run on a smaller maze, without debug prints.';
    return { summary: `${right} the trace goes on past the size limit.${quoted}`, cause };
  }
  const doubt = stop === 'unfinished' ? 'The game never finished, or the recording is incomplete. ' : '';
  const ifCrashed = mayLackStuck ? `it may come from an empty m_brain. ${ENDING_ADVICE.STUCK}` : AFTER_THE_END;
  const cause = `${doubt}If your own code printed that, remove it or put # in front of it. If it is a crash, ${ifCrashed}`;
  return { summary: `${right} it is not clear how the run ended.${quoted}`, cause };
}
