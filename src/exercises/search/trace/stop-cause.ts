import { countOf, formatNumber, quote } from '../../../text/plain.ts';
import { compare } from '../judge/compare.ts';
import type { Evidence } from '../judge/difference.ts';
import { hasEnded, isInterrupted, type SourceLine, type Trace } from '../judge/trace.ts';
import { MISTAKES, type Mistake, mistakenMoves } from './mistakes.ts';

/** The course's game gives up after this many calls of `update()`. */
const COURSE_STEP_LIMIT = 100;
const RAISE_THE_LIMIT = 'Raise the limit on steps in the game’s loop, or use a smaller maze.';

export function quoteTrailingText({ text, line }: SourceLine): string {
  return `After the last tick, line ${formatNumber(line)} says ${quote(text.trim(), 80)}`;
}

/** For a run that was right until something outside it stopped it. Undefined if there is no sign of that. */
export function causeOfInterruption(trace: Trace): string | undefined {
  const { moves, waits, stop, trailingText, ending } = trace;
  if ((trailingText && stop !== 'limit') || waits > 0 || hasEnded(ending)) return undefined;
  const right = `Every move so far is correct (${countOf(moves.length, 'move')})`;
  if (stop === 'limit') return `${right}, but the game’s step limit ended the run. ${RAISE_THE_LIMIT}`;
  if (isInterrupted(trace)) return `${right}, but the game was quit before it finished. Record a complete run.`;
  // The first tick or two make no move.
  if (stop === undefined && moves.length <= COURSE_STEP_LIMIT && moves.length >= COURSE_STEP_LIMIT - 2) {
    return `${right}, and the trace ends at the game’s step limit of ${COURSE_STEP_LIMIT}. ${RAISE_THE_LIMIT}`;
  }
  return undefined;
}

/** For a trace that is right as far as it goes. Where it ends proves nothing by itself: a recording can be cut anywhere. */
export function causeOfStop({ maze, settings, trace, expected }: Evidence): string {
  const { trailingText, ending, waits, stop } = trace;
  const endsLike = (mistake: Mistake): boolean =>
    settings.algorithm === 'dfs' && compare(maze, trace.moves, mistakenMoves(maze, settings, mistake)).isWhole;
  const stack = expected?.state === 'BACKTRACK' ? 'm_backTrack' : 'm_brain';
  const peeking = `it peeked at an empty stack: check ${stack}.isEmpty() before each peek.`;

  if (ending?.state === 'STUCK') {
    return 'STUCK is set while cells should still be waiting. A dead end is not STUCK: set it only when m_brain is empty at the start of update().';
  }
  if (ending?.state === 'FREEDOM') {
    if (endsLike('exit-on-sight')) return MISTAKES['exit-on-sight'];
    return 'FREEDOM is set on a cell that is not an exit of this maze. Set it only when the popped cell is the exit, and make sure that your program loads this same maze.';
  }
  if (trailingText && stop !== 'limit') {
    const cause = endsLike('peeks-at-empty')
      ? `: ${MISTAKES['peeks-at-empty']}`
      : `, the usual reason is that ${peeking}`;
    return `${quoteTrailingText(trailingText)}. The recording may be incomplete. If the program crashed there${cause}`;
  }
  // A recorder may write one more line for the tick in which the program died.
  if (waits > (stop === 'limit' ? 0 : 1)) {
    return expected?.state === 'BACKTRACK'
      ? 'Nemo stops at a dead end, where he should pop m_backTrack and move to its new top.'
      : 'update() stops moving Nemo. It should pop m_brain and move to that cell.';
  }
  if (stop === 'unfinished') {
    return `The game never finished: it crashed or was stopped, or the recording is incomplete. If it crashed, the usual reason is that ${peeking}`;
  }
  const record = ending ? 'and flush each line' : 'flush each line, and print the state too';
  return `The trace is correct so far, but it does not show why it ends. The recording may be incomplete, or the program may have been stopped or have crashed. Record a complete run, ${record}.`;
}
