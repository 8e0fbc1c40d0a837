import { formatPoint } from '../grid/point.ts';
import type { SearchSettings } from '../searches/catalogue.ts';
import { formatNumber } from '../text/plain.ts';
import { causeOf } from './cause.ts';
import { findOrders, isTraceOf } from './compare.ts';
import type { Evidence } from './difference.ts';
import { hintOnNorth, nameOrder, nameOrders } from './orders.ts';
import { fitsAnotherMaze, otherCoordinates } from './other-maze.ts';
import { causeOfInterruption, causeOfStop } from './stop-cause.ts';
import { FIRST_MOVE, isInterrupted, movesBetween } from './trace.ts';

export type Fault =
  | 'other-maze'
  | 'final-state'
  | 'unclear-ending'
  | 'mode'
  | 'neighbour-order'
  | 'queue'
  | 'stops-early'
  | 'runs-on'
  | 'wall'
  | 'idle'
  | 'jump'
  | 'wrong-cell';

export interface Finding {
  readonly fault: Fault;
  /** What differs. */
  readonly summary: string;
  /** Why it likely does, and what to do. */
  readonly cause: string;
  /** Other settings for which every cell of the trace is right. */
  readonly fits?: SearchSettings;
  /** Set if it is not the program that is at fault, but the choice of maze, or nothing at all. */
  readonly blame?: 'maze' | 'none';
}

/** The first fault that fits a trace whose cells differ from ours. */
export function findFault(evidence: Evidence): Finding {
  const [fault, summary] = describeTick(evidence);
  const { trace, actual } = evidence;
  // The beginning of the right search is the beginning of many others too.
  const isOnlyCut = actual === undefined && isInterrupted(trace);
  const whole = isOnlyCut ? undefined : (otherMode(evidence) ?? otherOrder(evidence) ?? queue(evidence));
  return { summary, ...(whole ?? { fault, ...findCause(evidence) }) };
}

function findCause(evidence: Evidence): Pick<Finding, 'cause' | 'blame'> {
  const { maze, settings, trace, tick, actual } = evidence;
  if (actual === undefined) {
    const interruption = causeOfInterruption(trace);
    return interruption ? { cause: interruption, blame: 'none' } : { cause: causeOfStop(evidence) };
  }
  const coordinates = tick === FIRST_MOVE ? otherCoordinates(trace, maze, settings) : undefined;
  const misfit = coordinates ? undefined : fitsAnotherMaze(evidence);
  return misfit ? { cause: misfit, blame: 'maze' } : { cause: coordinates ?? causeOf(evidence, actual) };
}

type WholeTraceFinding = Omit<Finding, 'summary'> | undefined;

function otherMode({ maze, trace, settings }: Evidence): WholeTraceFinding {
  const fits = { ...settings, teleport: !settings.teleport };
  if (!isTraceOf(maze, trace, fits)) return undefined;
  const cause = settings.teleport
    ? 'Your search is correct, but Nemo swims back a cell a tick and this check expects him to teleport. Check it in smooth mode, or turn your backtracking off.'
    : 'Your search is correct, but Nemo teleports and this check expects him to swim back. Check it in teleport mode, or add the last part: while the top of m_brain is not next to Nemo, pop m_backTrack and move to its new top.';
  return { fault: 'mode', cause, fits };
}

function otherOrder({ maze, trace, settings }: Evidence): WholeTraceFinding {
  const orders = findOrders(maze, trace, settings);
  if (orders[0] === undefined) return undefined;
  const cause = `The whole trace is right for neighbours tried ${nameOrders(orders)}. Push them on m_brain in the order ${nameOrder(settings.order)}.${hintOnNorth(orders, settings.order)}`;
  return { fault: 'neighbour-order', cause, fits: { ...settings, order: orders[0] } };
}

function queue({ maze, trace, settings }: Evidence): WholeTraceFinding {
  if (settings.algorithm === 'bfs') return undefined;
  const search = { algorithm: 'bfs', teleport: true, order: settings.order } as const;
  const orders = findOrders(maze, trace, search);
  if (orders[0] === undefined) return undefined;
  const inOrder = orders[0] === settings.order ? '' : `, with neighbours tried ${nameOrders(orders)}`;
  const cause = `The whole trace is a breadth-first search${inOrder}: m_brain gives back its oldest cell, as a queue does. A stack's push, peek and pop must all use the same end of the list. If your course uses a queue, check with the breadth-first search, teleporting.`;
  return { fault: 'queue', cause, fits: { ...search, order: orders[0] } };
}

function describeTick({ maze, settings, trace, tick, from, expected, actual }: Evidence): [Fault, string] {
  const [when, before] = [`At tick ${formatNumber(tick)}`, formatPoint(from)];
  if (expected === undefined || expected.state === 'STUCK') {
    const end = expected ? `STUCK at ${before}` : `over, with FREEDOM at ${before}`;
    return ['runs-on', `${when} the run should be ${end}, but your trace goes on to ${formatPoint(actual ?? from)}.`];
  }
  const should = `${when} Nemo should move from ${before} to ${formatPoint(expected)}, but`;
  if (actual === undefined)
    return ['stops-early', `${should} ${trace.waits > 0 ? 'yours never moves again' : 'your trace ends there'}.`];
  const there = formatPoint(actual);
  if (maze.isWall(actual)) {
    return ['wall', `${should} yours is ${maze.cellAt(actual) < 0 ? 'off the map' : 'in the wall'} at ${there}.`];
  }
  const moves = movesBetween(from, actual);
  if (moves === 0) return ['idle', `${should} yours stays at ${there}.`];
  if (moves > 1 && !settings.teleport) return ['jump', `${should} yours jumps to ${there}.`];
  return ['wrong-cell', `${should} yours goes to ${there}.`];
}
