import type { Point } from '../grid/point.ts';
import type { Maze } from '../maze/maze.ts';
import type { SearchSettings } from '../searches/catalogue.ts';
import { countOf, formatNumber } from '../text/plain.ts';
import { type Difference, differenceAt } from './difference.ts';
import type { Finding } from './faults.ts';
import { causeOfInterruption, nameCrash } from './stop-cause.ts';
import { FIRST_MOVE, type Trace } from './trace.ts';

const MENDING = {
  FREEDOM:
    'Nemo reaches the exit, but FREEDOM is not set or is overwritten. When the cell popped from m_brain is the exit, set FREEDOM and return at once.',
  STUCK:
    'There is no way out. Begin update() by testing m_brain.isEmpty(): if it is, set STUCK and return before any peek.',
} as const;
const CRASH_AFTER_THE_END =
  'The search itself got to its end, so look at what runs after it: most often a destructor that deletes a node twice, or reads one that it has deleted.';

type Judgement = { readonly fault: null; readonly summary: string } | (Finding & { readonly difference: Difference });

/** The cells agree, which leaves how the run ended. */
export function judgeEnding(trace: Trace, maze: Maze, settings: SearchSettings): Judgement {
  const { moves, ending, crash, stop, form } = trace;
  const isFree = maze.isExit(moves.length > 0 ? maze.cellAt(moves.at(-1) as Point) : maze.start);
  const state = isFree ? 'FREEDOM' : 'STUCK';
  const agree = `Every cell is right (${countOf(moves.length, 'move')})`;
  const isRight = ending?.state === state;

  if (isRight && !crash) return { fault: null, summary: `${agree}, and so is the last state, ${state}.` };
  if (!ending && !crash && !stop) {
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
  if (crash && isRight) {
    return fault(`${agree}, and so is the last state. ${nameCrash(crash)} after that.`, CRASH_AFTER_THE_END);
  }
  if (crash) {
    const cause = isFree ? `If FREEDOM was set: ${CRASH_AFTER_THE_END} If not: ${MENDING.FREEDOM}` : MENDING.STUCK;
    return fault(`${agree}. ${nameCrash(crash)} before the trace shows the last state, ${state}.`, cause);
  }
  // The limit can fall between the last move and the tick that would have set STUCK.
  const interruption = isFree || !stop ? undefined : causeOfInterruption(trace);
  if (interruption) return fault(`${should}, and the run was stopped before that.`, interruption, 'none');
  if (ending) return fault(`${should}, and yours ends in ${ending.state}.`, MENDING[state]);
  const doubt = stop === 'unfinished' ? 'The game crashed, or else the recording is cut short. ' : '';
  return fault(`${should}, and the game never got to its end.`, doubt + MENDING[state]);
}
