import type { Point } from '../grid/point.ts';
import type { Maze } from '../maze/maze.ts';
import type { SearchSettings } from '../searches/catalogue.ts';
import { countOf, formatNumber } from '../text/plain.ts';
import { type Difference, differenceAt } from './difference.ts';
import type { Finding } from './faults.ts';
import { causeOfInterruption, quoteTrailingText } from './stop-cause.ts';
import { FIRST_MOVE, type Trace } from './trace.ts';

const MENDING = {
  FREEDOM:
    'Nemo reaches the exit, but FREEDOM is not set or is overwritten. When the cell popped from m_brain is the exit, set FREEDOM and return at once.',
  STUCK:
    'There is no way out. Begin update() by testing m_brain.isEmpty(): if it is, set STUCK and return before any peek.',
} as const;
const AFTER_THE_END =
  'look at what runs after the search: most often a destructor that deletes a node twice, or reads one that it has deleted.';

type Judgement = { readonly fault: null; readonly summary: string } | (Finding & { readonly difference?: Difference });

/**
 * For a trace with no wrong tick, whose end was not read or is followed by other text. Crash messages differ by shell,
 * system and language, so any such text may be one.
 * @param ifCrashed what to do if it is.
 */
export function unclearEnding({ moves, trailingText, stop }: Trace, ifCrashed = AFTER_THE_END): Judgement {
  const right = `Every tick is right (${countOf(moves.length, 'move')}), but`;
  const quoted = trailingText ? ` ${quoteTrailingText(trailingText)}.` : '';
  const doubt = stop === 'unfinished' ? 'The game never got to its end, or the recording is cut short. ' : '';
  const [summary, cause] =
    stop === 'unread'
      ? [
          `${right} the trace goes on past the size limit.${quoted}`,
          'The program may never stop printing. If it does stop, record a run on a smaller maze, without debug prints.',
        ]
      : [
          `${right} it is not clear how the run ended.${quoted}`,
          `${doubt}If that is a print of your own, remove it or put # in front of it. If it is a crash, ${ifCrashed}`,
        ];
  return { fault: 'unclear-ending', summary, cause, blame: 'none' };
}

/** The cells agree, which leaves how the run ended. */
export function judgeEnding(trace: Trace, maze: Maze, settings: SearchSettings): Judgement {
  const { moves, ending, trailingText, stop, form } = trace;
  const isFree = maze.isExit(moves.length > 0 ? maze.cellAt(moves.at(-1) as Point) : maze.start);
  const state = isFree ? 'FREEDOM' : 'STUCK';
  const agree = `Every cell is right (${countOf(moves.length, 'move')})`;
  const isRight = ending?.state === state;

  const isUnclear = trailingText !== undefined || stop === 'unread';
  if (isUnclear && (isRight || (!ending && isFree && stop !== 'limit'))) return unclearEnding(trace);
  if (isUnclear && !ending && stop !== 'limit')
    return unclearEnding(trace, `it may come from an empty m_brain. ${MENDING.STUCK}`);
  if (isRight) return { fault: null, summary: `${agree}, and so is the last state, ${state}.` };
  if (!ending && !stop) {
    const why = form === 'console' ? 'the frames do not show it' : 'the trace does not name it';
    return { fault: null, summary: `${agree}. The last state, ${state}, was not checked, as ${why}.` };
  }

  // STUCK takes a tick of its own after the last move.
  const tick = moves.length + FIRST_MOVE - (isFree ? 1 : 0);
  const difference = { ...differenceAt(tick, trace, maze, settings), actual: ending ?? moves.at(-1) };
  const should = `${agree}, but at tick ${formatNumber(tick)} the state should be ${state}`;
  const fault = (summary: string, cause: string, blame?: 'none'): Judgement => ({
    fault: 'final-state',
    summary,
    cause,
    blame,
    difference,
  });
  // The limit can fall between the last move and the tick that would have set STUCK.
  const interruption = isFree || !stop ? undefined : causeOfInterruption(trace);
  if (interruption) return fault(`${should}, and the run was stopped before that.`, interruption, 'none');
  const quoted = trailingText ? ` ${quoteTrailingText(trailingText)}.` : '';
  if (ending) return fault(`${should}, and yours ends in ${ending.state}.${quoted}`, MENDING[state]);
  const doubt = stop === 'unfinished' ? 'The game crashed, or else the recording is cut short. ' : '';
  return fault(`${should}, and the game never got to its end.`, doubt + MENDING[state]);
}
