import { formatPoint } from '../grid/point.ts';
import type { SearchSettings } from '../searches/catalogue.ts';
import { formatNumber } from '../text/plain.ts';
import { causeOf, movesBetween, nameOrder } from './cause.ts';
import { findOrder, isRightFor } from './compare.ts';
import type { Evidence } from './difference.ts';

export type Fault =
  | 'other-maze'
  | 'final-state'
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
}

/** The first fault that fits a trace whose cells differ from ours. */
export function findFault(evidence: Evidence): Finding {
  const [fault, summary] = describeTick(evidence);
  const whole = otherMode(evidence) ?? otherOrder(evidence) ?? queue(evidence);
  return { summary, ...(whole ?? { fault, cause: causeOf(evidence) }) };
}

type WholeTraceFinding = Omit<Finding, 'summary'> | undefined;

function otherMode({ maze, trace, settings }: Evidence): WholeTraceFinding {
  const fits = { ...settings, teleport: !settings.teleport };
  if (!isRightFor(maze, trace.moves, fits)) return undefined;
  const cause = settings.teleport
    ? 'Your search is correct, but Nemo swims back a cell a tick and this check expects him to teleport. Check it in smooth mode, or turn your backtracking off.'
    : 'Your search is correct, but Nemo teleports and this check expects him to swim back. Check it in teleport mode, or add the last part: while the top of m_brain is not next to Nemo, pop m_backTrack and move to its new top.';
  return { fault: 'mode', cause, fits };
}

function otherOrder({ maze, trace, settings }: Evidence): WholeTraceFinding {
  const order = findOrder(maze, trace.moves, settings);
  if (order === undefined) return undefined;
  const swapsNorthAndSouth = order === settings.order.replace(/[NS]/g, (letter) => (letter === 'N' ? 'S' : 'N'));
  const hint = swapsNorthAndSouth
    ? ' North and south are swapped: north is y - 1, as rows count down from the top.'
    : '';
  const cause = `The whole trace is right for neighbours tried ${nameOrder(order)}. Push them on m_brain in the order ${nameOrder(settings.order)}.${hint}`;
  return { fault: 'neighbour-order', cause, fits: { ...settings, order } };
}

function queue({ maze, trace, settings }: Evidence): WholeTraceFinding {
  if (settings.algorithm === 'bfs') return undefined;
  const order = findOrder(maze, trace.moves, { ...settings, algorithm: 'bfs', teleport: true });
  if (order === undefined) return undefined;
  const cause = `The whole trace is a breadth-first search (order ${order}): m_brain gives back its oldest cell, as a queue does. A stack's push, peek and pop must all use the same end of the list. If your course uses a queue, check with the breadth-first search, teleporting.`;
  return { fault: 'queue', cause, fits: { algorithm: 'bfs', teleport: true, order } };
}

function describeTick({ maze, settings, tick, from, expected, actual }: Evidence): [Fault, string] {
  const [when, before] = [`At tick ${formatNumber(tick)}`, formatPoint(from)];
  if (expected === undefined || expected.state === 'STUCK') {
    const end = expected ? `STUCK at ${before}` : `over, with FREEDOM at ${before}`;
    return ['runs-on', `${when} the run should be ${end}, but your trace goes on to ${formatPoint(actual ?? from)}.`];
  }
  const should = `${when} Nemo should move from ${before} to ${formatPoint(expected)}, but`;
  if (actual === undefined) return ['stops-early', `${should} yours never moves again.`];
  const there = formatPoint(actual);
  if (maze.isWall(actual)) {
    return ['wall', `${should} yours is ${maze.cellAt(actual) < 0 ? 'off the map' : 'in the wall'} at ${there}.`];
  }
  const moves = movesBetween(from, actual);
  if (moves === 0) return ['idle', `${should} yours stays at ${there}.`];
  if (moves > 1 && !settings.teleport) return ['jump', `${should} yours jumps to ${there}.`];
  return ['wrong-cell', `${should} yours goes to ${there}.`];
}
