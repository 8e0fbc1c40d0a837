// The one judge of a search. It is given Nemo's moves, from a trace or from a program, and returns data.
import { formatPoint, type Point } from '../../../grid/point.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { State } from '../../../replay/state.ts';
import type { SearchSettings } from '../../../searches/catalog.ts';
import { countOf, formatNumber } from '../../../text/plain.ts';
import { compare, findOrders, isTraceOf, rightMoves } from './compare.ts';
import { type Difference, differenceAt } from './difference.ts';
import { FIRST_MOVE, isInterrupted, movesBetween, type Trace } from './trace.ts';

/** What can be wrong with one tick. */
type TickFault = 'stops-early' | 'runs-on' | 'wall' | 'idle' | 'jump' | 'wrong-cell' | 'final-state';
/** The last three are for a run that is right as a whole, but for other rules. */
export type Fault = TickFault | 'mode' | 'neighbour-order' | 'queue';

/** How a run differs from the right one. */
export interface Judgment extends Difference {
  readonly fault: Fault;
  readonly tickFault: TickFault;
  /** Other settings for which every cell is right, and all the orders that would do as well as theirs. */
  readonly fits?: SearchSettings;
  readonly orders: readonly string[];
}

/** The state in which a run with these moves must end. */
export function endStateOf({ moves }: Trace, maze: Maze): 'FREEDOM' | 'STUCK' {
  return maze.isExit(moves.length > 0 ? maze.cellAt(moves.at(-1) as Point) : maze.start) ? 'FREEDOM' : 'STUCK';
}

/** Undefined if every cell is right, and so is the last state, as far as the run tells it. */
export function judge(trace: Trace, maze: Maze, settings: SearchSettings): Judgment | undefined {
  const { moves, isWhole } = compare(maze, trace.moves, rightMoves(maze, settings));
  if (isWhole) {
    const [state, { ending, stop }] = [endStateOf(trace, maze), trace];
    if (ending ? ending.state === state : stop === undefined) return undefined;
    // STUCK takes a tick of its own after the last move.
    const difference = differenceAt(moves + FIRST_MOVE - (state === 'FREEDOM' ? 1 : 0), trace, maze, settings);
    return judgmentOf({ ...difference, actual: ending ?? trace.moves.at(-1) }, 'final-state');
  }
  const difference = differenceAt(moves + FIRST_MOVE, trace, maze, settings);
  const judgment = judgmentOf(difference, faultOfTick(difference, maze, settings));
  // The beginning of the right search is the beginning of many others too.
  const isOnlyCut = difference.actual === undefined && isInterrupted(trace);
  return isOnlyCut ? judgment : { ...judgment, ...otherRules(trace, maze, settings) };
}

function judgmentOf(difference: Difference, tickFault: TickFault): Judgment {
  return { ...difference, tickFault, fault: tickFault, orders: [] };
}

function faultOfTick({ from, expected, actual }: Difference, maze: Maze, { teleport }: SearchSettings): TickFault {
  if (expected === undefined || expected.state === 'STUCK') return 'runs-on';
  if (actual === undefined) return 'stops-early';
  if (maze.isWall(actual)) return 'wall';
  const moves = movesBetween(from, actual);
  if (moves === 0) return 'idle';
  return moves > 1 && !teleport ? 'jump' : 'wrong-cell';
}

function otherRules(
  trace: Trace,
  maze: Maze,
  settings: SearchSettings,
): Pick<Judgment, 'fault' | 'fits' | 'orders'> | undefined {
  const otherMode = { ...settings, teleport: !settings.teleport };
  if (isTraceOf(maze, trace, otherMode)) return { fault: 'mode', fits: otherMode, orders: [] };
  const searches: [Fault, SearchSettings][] = [['neighbour-order', settings]];
  if (settings.algorithm !== 'bfs')
    searches.push(['queue', { algorithm: 'bfs', teleport: true, order: settings.order }]);
  for (const [fault, search] of searches) {
    const orders = findOrders(maze, trace, search);
    if (orders[0] !== undefined) return { fault, fits: { ...search, order: orders[0] }, orders };
  }
  return undefined;
}

/** What differs, in one sentence. @param nameState gives the student's word for a state */
export function describeJudgment(
  { tickFault, tick, from, expected, actual }: Judgment,
  trace: Trace,
  maze: Maze,
  nameState: (state: State) => string = String,
): string {
  const [when, before, there] = [`tick ${formatNumber(tick)}`, formatPoint(from), formatPoint(actual ?? from)];
  if (tickFault === 'final-state') {
    const yours = trace.ending?.state ? `yours ends in ${nameState(trace.ending.state)}` : 'the game never finished';
    const right = `Every cell is correct (${countOf(trace.moves.length, 'move')})`;
    return `${right}, but at ${when} the state should be ${nameState(endStateOf(trace, maze))}, and ${yours}.`;
  }
  if (tickFault === 'runs-on' || !expected) {
    const end = expected ? nameState('STUCK') : `over, with ${nameState('FREEDOM')}`;
    return `At ${when} the run should be ${end} at ${before}, but yours goes on to ${there}.`;
  }
  const yours = {
    'stops-early': trace.waits > 0 ? 'never moves again' : `ends at ${before}`,
    wall: `is ${actual && maze.cellAt(actual) < 0 ? 'off the map' : 'in the wall'} at ${there}`,
    idle: `stays at ${there}`,
    jump: `jumps to ${there}`,
    'wrong-cell': `goes to ${there}`,
  };
  return `At ${when} Nemo should move from ${before} to ${formatPoint(expected)}, but yours ${yours[tickFault]}.`;
}
