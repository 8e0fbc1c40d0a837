import type { Point } from '../../../grid/point.ts';
import { isRightFor, rightMoves } from '../judge/compare.ts';
import type { Fault } from '../judge/judge.ts';
import { movesBetween, samePoint } from '../judge/trace.ts';
import { type Cause, causeAt, say } from './cause.ts';
import { causeOfEnding } from './causes.ts';
import type { Departure } from './departure.ts';
import type { Event } from './events.ts';
import type { RunHistory } from './run-history.ts';
import { causeOfTarget } from './target-causes.ts';
import { isTaking } from './travel-causes.ts';

/** For smooth breadth-first search, in which Nemo may swim any way he likes to each cell that he pops. */
export function departureOfAnyTravel(history: RunHistory): Departure | undefined {
  const { maze, settings, positions, frontier } = history;
  const targets = [maze.start, ...rightMoves(maze, { ...settings, teleport: true })].map((cell) => maze.pointOf(cell));
  const pops = history.eventsUntil(positions.length - 1, 'pop', frontier).filter(({ cell }) => cell);
  const found = [badMove(history), badPop(history, pops, targets)].filter((departure) => departure !== undefined);
  return found.toSorted((a, b) => a.tick - b.tick)[0] ?? badEnding(history, pops, targets);
}

function departureAt(
  history: RunHistory,
  tick: number,
  fault: Fault,
  what: string,
  cause?: Cause,
  wanted?: Point,
): Departure {
  const [from = history.start, nemo] = [history.positions[tick - 1], history.positions[tick]];
  const [actual, expected] = [nemo && { ...nemo, line: tick }, wanted && { ...wanted, state: 'LOOKING' as const }];
  return { fault, tick, message: `At ${history.nameTick(tick)} ${what}.`, cause, from, actual, expected };
}

function badMove(history: RunHistory): Departure | undefined {
  const { maze, positions, settings, frontier } = history;
  const tick = positions.findIndex(
    (nemo, i) => maze.isWall(nemo) || movesBetween(positions[i - 1] ?? history.start, nemo) > 1,
  );
  const nemo = positions[tick];
  if (!nemo) return undefined;
  if (maze.isWall(nemo)) {
    const cause = causeOfTarget(history, tick, nemo) ?? causeOfEnding(history, tick);
    const where = maze.cellAt(nemo) < 0 ? 'off the map' : 'in the wall';
    return departureAt(history, tick, 'wall', say`Nemo is ${where} at ${nemo}`, cause);
  }
  const move = history.eventsIn(tick, 'move').at(-1);
  const source = history.eventsIn(tick).findLast((event) => isTaking(event) && samePoint(event.cell, nemo))?.container;
  const where = source === frontier ? 'straight to the target' : say`there${source && ', to a cell of '}${source}`;
  const cause = causeAt(
    move,
    say`${move} moves him ${where}.`,
    'With backtracking on, he should swim one open cell per tick.',
  );
  const fault = isRightFor(maze, history.trace.moves, { ...settings, teleport: true }) ? 'mode' : 'jump';
  return departureAt(history, tick, fault, say`Nemo jumps from ${positions[tick - 1]} to ${nemo}`, cause);
}

function badPop(history: RunHistory, pops: readonly Event[], targets: readonly Point[]): Departure | undefined {
  let visited = 0;
  for (const [i, pop] of pops.entries()) {
    const [wanted, next] = [targets[i], pops[i + 1]];
    const returns = say`${history.frontier} returns ${pop.cell}`;
    if (!samePoint(pop.cell, wanted)) {
      const cause = causeOfTarget(history, pop.tick, pop.cell, wanted);
      if (wanted)
        return departureAt(
          history,
          pop.tick,
          'wrong-cell',
          say`${returns}, but should return ${wanted}`,
          cause,
          wanted,
        );
      return departureAt(
        history,
        pop.tick,
        'runs-on',
        `${returns}, but the run should be over`,
        cause ?? causeOfEnding(history, visited),
      );
    }
    // He may pop a cell before he sets out for it or once he is there, but must get there before he goes on.
    const from = Math.max(visited, pops[i - 1]?.tick ?? 0);
    visited = history.positions.findIndex((nemo, tick) => tick >= from && samePoint(nemo, wanted));
    if (next && (visited < 0 || visited > next.tick)) {
      const cause = causeAt(
        next,
        say`${next} pops the next cell at ${history.nameTick(next.tick)}, before he has been there.`,
      );
      return departureAt(history, pop.tick, 'wrong-cell', `${returns}, but Nemo does not visit it`, cause, wanted);
    }
  }
  return undefined;
}

function badEnding(history: RunHistory, pops: readonly Event[], targets: readonly Point[]): Departure | undefined {
  const { maze, positions, run } = history;
  const last = positions.length - 1;
  const [nemo, goal] = [positions[last], targets.at(-1) as Point];
  // A run that does not end is judged where it stopped getting anywhere.
  const tick = run.end === 'unfinished' ? Math.min(last, (pops.at(-1)?.tick ?? 0) + 1) : last;
  const isFree = maze.isExit(maze.cellAt(goal));
  const hasArrived = positions
    .slice(isFree ? last : (pops.at(-2)?.tick ?? 0))
    .some((position) => samePoint(position, goal));
  // The exit need not be popped once he is on it.
  const done = pops.length + Number(isFree && hasArrived && pops.length === targets.length - 1);
  const missed = targets[done] ?? (hasArrived ? undefined : goal);
  if (missed) {
    const what = say`Nemo still needs to visit ${missed}, but never does`;
    return departureAt(history, tick, 'stops-early', what, causeOfEnding(history, tick, missed), missed);
  }
  const state = isFree ? 'FREEDOM' : 'STUCK';
  if (nemo?.state === state) return undefined;
  const what = `the state should be ${history.nameState(state)}, but yours ends in ${history.nameState(nemo?.state)}`;
  return departureAt(history, tick, 'final-state', what, causeOfEnding(history, last));
}
