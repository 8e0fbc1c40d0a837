import { DIRECTION_NAMES } from '../grid/direction.ts';
import { formatPoint, type Point } from '../grid/point.ts';
import { directionsOf } from '../searches/search.ts';
import { quote } from '../text/plain.ts';
import { compare, findOrder, rightMoves } from './compare.ts';
import type { Evidence } from './difference.ts';
import { MISTAKES, type Mistake, mistakenMoves } from './mistakes.ts';
import { FIRST_MOVE, samePoint, traceOf } from './trace.ts';

/** A known mistake that explains this many moves from the first difference on is no coincidence. */
const CONVINCING_MOVES = 6;
/** Enough of a trace to tell how it writes its points. */
const SAMPLE_MOVES = 10_000;

/** The likely cause of a difference: from the whole trace if that matches something known, else from the one tick. */
export function causeOf(evidence: Evidence): string {
  return otherCoordinates(evidence) ?? knownMistake(evidence) ?? otherSearch(evidence) ?? causeFromTick(evidence);
}

/** As in `west, east, north, south (WENS)`. */
export function nameOrder(order: string): string {
  const names = directionsOf(order).map((direction) => DIRECTION_NAMES[direction]);
  return `${names.join(', ')} (${order})`;
}

function otherCoordinates({ maze, settings, trace, tick }: Evidence): string | undefined {
  const isRightAs = (convert: (point: Point) => Point): boolean => {
    const entries = trace.moves.slice(0, 2 * SAMPLE_MOVES).map((move) => ({ ...move, ...convert(move) }));
    const converted = traceOf({ ...trace, entries }, maze.pointOf(maze.start));
    const { moves, isWhole } = compare(maze, converted.moves, rightMoves(maze, settings));
    return isWhole || moves >= SAMPLE_MOVES;
  };
  if (tick > FIRST_MOVE) return undefined;
  if (isRightAs(({ x, y }) => ({ x: y, y: x }))) {
    return 'The search is right, but the trace gives the row first. Print x, the column, and then y, the row.';
  }
  if (isRightAs(({ x, y }) => ({ x: x - 1, y: y - 1 }))) {
    return 'The search is right, but the trace counts from 1. The top left corner is (0,0).';
  }
  return undefined;
}

/** Makes each common mistake in turn, and takes the one whose run stays with the student's the longest. */
function knownMistake({ maze, settings, trace, tick }: Evidence): string | undefined {
  if (settings.algorithm !== 'dfs') return undefined;
  let best: Mistake | undefined;
  let longest = tick - FIRST_MOVE + CONVINCING_MOVES - 1;
  for (const mistake of Object.keys(MISTAKES) as Mistake[]) {
    const { moves, isWhole } = compare(maze, trace.moves, mistakenMoves(maze, settings, mistake));
    if (isWhole) return MISTAKES[mistake];
    if (moves > longest) [best, longest] = [mistake, moves];
  }
  return best && MISTAKES[best];
}

function otherSearch({ maze, settings, trace, tick, actual }: Evidence): string | undefined {
  if (actual === undefined) return undefined;
  if (settings.algorithm === 'bfs') {
    const isDepthFirst = [true, false].some((teleport) =>
      findOrder(maze, trace.moves, { ...settings, algorithm: 'dfs', teleport }),
    );
    return isDepthFirst
      ? 'This is a depth-first search: m_brain gives back its newest cell. A queue adds at one end and takes from the other.'
      : undefined;
  }
  const otherMode = { ...settings, teleport: !settings.teleport };
  const does = otherMode.teleport ? 'teleports' : 'swims back a cell a tick';
  const order = findOrder(maze, trace.moves, otherMode);
  if (order) return `Two things differ: your Nemo ${does}, and he tries the neighbours ${nameOrder(order)}.`;
  const { moves } = compare(maze, trace.moves, rightMoves(maze, otherMode));
  if (moves + FIRST_MOVE <= tick) return undefined;
  const mode = otherMode.teleport ? 'teleport' : 'smooth';
  return `Your Nemo ${does}, as in ${mode} mode. Check the trace in that mode too: there it differs at tick ${moves + FIRST_MOVE}.`;
}

function causeFromTick(evidence: Evidence): string {
  const { maze, trace, tick, from, expected, actual, brain, backtrack, settings } = evidence;
  if (actual === undefined) return causeOfStop(evidence);
  if (expected === undefined || expected.state === 'STUCK') return causeOfRunningOn(evidence, actual);
  const [here, target] = [formatPoint(actual), formatPoint(brain.top[0] ?? expected)];
  const start = maze.pointOf(maze.start);
  const holds = (points: readonly Point[] = []): boolean => points.some((point) => samePoint(point, actual));

  if (tick === FIRST_MOVE && movesBetween(start, actual) > 1) {
    return `The trace does not begin at the start, ${formatPoint(start)}. Check that it is of this maze, and that its beginning is not cut off.`;
  }
  if (maze.isWall(actual)) {
    return movesBetween(from, actual) === 1
      ? `${here} was pushed although it is not open. Test each neighbour with isCellOpen before you push it, and push the same point that you tested.`
      : `${here} is no neighbour of Nemo. A point like this comes from peeking at an empty stack, or from a node that was already deleted.`;
  }
  if (samePoint(from, actual)) {
    const redraw = trace.form === 'console' ? ' (A key that the game does not know also repeats a frame.)' : '';
    return `Every update() after the first must move Nemo. Look for a branch that only changes the state, or a cell that is on m_brain or m_backTrack twice.${redraw}`;
  }
  if (expected.state === 'BACKTRACK') {
    if (holds(backtrack?.top)) return MISTAKES['pops-too-often'];
    return samePoint(actual, brain.top[0])
      ? `Nemo goes straight to the target ${target}, which is not next to him. Until it is, pop m_backTrack and move to its new top.`
      : `The target ${target} is not next to Nemo, so he should go back the way he came. Push each visited cell on m_backTrack once, and pop it only to go back.`;
  }
  if (!settings.teleport && samePoint(actual, backtrack?.top[1])) {
    return `Nemo backtracks although the target ${target} is next to him. Backtrack only while the top of m_brain is not near, even when this cell had no new neighbour to push.`;
  }
  if (samePoint(actual, start) || holds(trace.moves.slice(0, tick - FIRST_MOVE))) {
    return `Nemo has visited ${here} before, and should go on to the target ${target}. Push a neighbour only if it is not in m_discovered, and add it there as you push it.`;
  }
  if (holds(brain.top)) {
    return `${here} is waiting in m_brain, but ${target} should come off first. Push every open, undiscovered neighbour, in the order ${nameOrder(settings.order)}, and mark each as you push it.`;
  }
  return `${here} should not be in m_brain yet. Push only the four neighbours of Nemo's cell, and move once in each update().`;
}

function causeOfStop({ trace, expected }: Evidence): string {
  const stack = expected?.state === 'BACKTRACK' ? 'm_backTrack' : 'm_brain';
  if (trace.crash) {
    return `The program crashed (${quote(trace.crash.text.trim())}). Most often it peeked at an empty stack: test ${stack}.isEmpty() before each peek.`;
  }
  if (trace.ending?.state === 'STUCK') {
    return 'STUCK is set while cells should still be waiting. A dead end is not STUCK: set it only when m_brain is empty at the start of update().';
  }
  if (trace.ending?.state === 'FREEDOM')
    return 'FREEDOM is set off the exit. Set it only when the popped cell is the exit.';
  if (expected?.state === 'BACKTRACK') {
    return 'Nemo stops at a dead end, where he should pop m_backTrack and move to its new top. If the program was quit early, record a whole run.';
  }
  return 'Either the recording is cut short (record a whole run, and flush each line), or update() stops moving Nemo: it should pop m_brain and move to that cell.';
}

function causeOfRunningOn({ maze, expected, from }: Evidence, actual: Point): string {
  if (samePoint(actual, maze.pointOf(maze.start)) && movesBetween(from, actual) > 1) {
    return 'Nemo is back on the start, so the file may hold more than one run. Delete it and record again.';
  }
  return expected === undefined
    ? 'Nemo swims on from the exit. Set FREEDOM when the popped cell is the exit, and do nothing in update() after that.'
    : 'There is no way out, and m_brain should be empty by now. Test m_brain.isEmpty() first: if it is, set STUCK and leave Nemo where he is. If it is not, a cell was pushed twice.';
}

export function movesBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
