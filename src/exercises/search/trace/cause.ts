import { formatPoint, type Point } from '../../../grid/point.ts';
import { findOrders } from '../judge/compare.ts';
import type { Evidence } from '../judge/difference.ts';
import { nameOrder } from '../judge/orders.ts';
import { FIRST_MOVE, movesBetween, samePoint } from '../judge/trace.ts';
import { explainByTrial } from './explain.ts';

/** Why Nemo went to `actual`: a program that makes the same trace if one is found, else the rule that this tick breaks. */
export function causeOf(evidence: Evidence, actual: Point): string {
  const explain = evidence.settings.algorithm === 'dfs' ? explainByTrial : stackForQueue;
  return explain(evidence) ?? causeFromTick(evidence, actual);
}

function stackForQueue({ maze, settings, trace }: Evidence): string | undefined {
  const isDepthFirst = [true, false].some(
    (teleport) => findOrders(maze, trace, { ...settings, algorithm: 'dfs', teleport }).length > 0,
  );
  return isDepthFirst
    ? 'This is a depth-first search: m_brain returns its newest cell. A queue adds at one end and takes from the other.'
    : undefined;
}

function causeFromTick(evidence: Evidence, actual: Point): string {
  const { maze, trace, tick, from, expected, brain, backtrack, settings } = evidence;
  if (expected === undefined || expected.state === 'STUCK') return causeOfRunningOn(evidence, actual);
  const [here, target] = [formatPoint(actual), formatPoint(brain.top[0] ?? expected)];
  const start = maze.pointOf(maze.start);
  const holds = (points: readonly Point[] = []): boolean => points.some((point) => samePoint(point, actual));

  if (maze.isWall(actual)) {
    return movesBetween(from, actual) === 1
      ? `${here} is not open in this maze. If your program loads this same maze, test each neighbor with isCellOpen before you push it, and push the same point that you tested.`
      : `${here} is not next to Nemo. A point like this comes from peeking at an empty stack, or from a node that was already deleted.`;
  }
  if (samePoint(from, actual)) {
    const redraw =
      trace.form === 'console' ? ' (Pressing a key that the game does not know also repeats a frame.)' : '';
    return `Every update() after the first must move Nemo. Look for a branch that only changes the state, or a cell that is on m_brain or m_backTrack twice.${redraw}`;
  }
  if (expected.state === 'BACKTRACK') {
    if (holds(backtrack?.top))
      return 'Nemo skips a cell on the way back. Pop m_backTrack once per tick, and move to its new top.';
    return samePoint(actual, brain.top[0])
      ? `Nemo goes straight to the target ${target}, which is not next to him. Until it is, pop m_backTrack and move to its new top.`
      : `The target ${target} is not next to Nemo, so he should go back the way he came. Push each visited cell on m_backTrack once, and pop it only to go back.`;
  }
  if (!settings.teleport && samePoint(actual, backtrack?.top[1])) {
    return `Nemo backtracks although the target ${target} is next to him. Backtrack only while the top of m_brain is not next to him, even when this cell had no new neighbor to push.`;
  }
  if (samePoint(actual, start) || holds(trace.moves.slice(0, tick - FIRST_MOVE))) {
    return `Nemo has visited ${here} before, and should go on to the target ${target}. Push a neighbor only if it is not in m_discovered, and add it there as you push it.`;
  }
  if (holds(brain.top)) {
    return `${here} is waiting in m_brain, but ${target} should come off first. Push every open, undiscovered neighbor, in the order ${nameOrder(settings.order)}, and mark each as you push it. If you already do, make sure that your program loads this same maze.`;
  }
  return `${here} should not be in m_brain yet. Push only the four neighbors of Nemo's cell, and move once in each update().`;
}

function causeOfRunningOn({ maze, expected, from }: Evidence, actual: Point): string {
  if (samePoint(actual, maze.pointOf(maze.start)) && movesBetween(from, actual) > 1) {
    return 'Nemo is back on the start, so the file may contain more than one run. Delete it and record again.';
  }
  return expected === undefined
    ? 'Nemo keeps swimming after he reaches the exit. Set FREEDOM when the popped cell is the exit, and do nothing in update() after that.'
    : 'There is no way out, and m_brain should be empty by now. Check m_brain.isEmpty() first: if it is empty, set STUCK and leave Nemo where he is. If it is not, a cell was pushed twice.';
}
