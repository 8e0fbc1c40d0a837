import { isRightFor, rightMoves } from '../../checking/compare.ts';
import type { Fault } from '../../checking/faults.ts';
import { movesBetween, samePoint } from '../../checking/trace.ts';
import type { Point } from '../../grid/point.ts';
import type { Act } from './act.ts';
import { type Cause, causeAt, say } from './cause.ts';
import { causeOfEnding } from './causes.ts';
import type { Departure } from './departure.ts';
import type { Story } from './story.ts';
import { causeOfTarget } from './target-causes.ts';
import { isTaking } from './travel-causes.ts';

/** For smooth breadth-first search, in which Nemo may swim any way he likes to each cell that he pops. */
export function departureOfAnyTravel(story: Story): Departure | undefined {
  const { maze, settings, moments, frontier } = story;
  const targets = [maze.start, ...rightMoves(maze, { ...settings, teleport: true })].map((cell) => maze.pointOf(cell));
  const pops = story.actsUntil(moments.length - 1, 'pop', frontier).filter(({ cell }) => cell);
  const found = [badMove(story), badPop(story, pops, targets)].filter((departure) => departure !== undefined);
  return found.toSorted((a, b) => a.tick - b.tick)[0] ?? badEnding(story, pops, targets);
}

function departureAt(story: Story, tick: number, fault: Fault, what: string, cause?: Cause, wanted?: Point): Departure {
  const [from = story.start, nemo] = [story.moments[tick - 1], story.moments[tick]];
  const [actual, expected] = [nemo && { ...nemo, line: tick }, wanted && { ...wanted, state: 'LOOKING' as const }];
  return { fault, tick, message: `At ${story.nameTick(tick)} ${what}.`, cause, from, actual, expected };
}

function badMove(story: Story): Departure | undefined {
  const { maze, moments, settings, frontier } = story;
  const tick = moments.findIndex(
    (nemo, i) => maze.isWall(nemo) || movesBetween(moments[i - 1] ?? story.start, nemo) > 1,
  );
  const nemo = moments[tick];
  if (!nemo) return undefined;
  if (maze.isWall(nemo)) {
    const cause = causeOfTarget(story, tick, nemo) ?? causeOfEnding(story, tick);
    const where = maze.cellAt(nemo) < 0 ? 'off the map' : 'in the wall';
    return departureAt(story, tick, 'wall', say`Nemo is ${where} at ${nemo}`, cause);
  }
  const move = story.actsIn(tick, 'move').at(-1);
  const source = story.actsIn(tick).findLast((act) => isTaking(act) && samePoint(act.cell, nemo))?.holder;
  const where = source === frontier ? 'straight to the target' : say`there${source && ', to a cell of '}${source}`;
  const cause = causeAt(
    move,
    say`${move} moves him ${where}.`,
    'With backtracking on he should swim, one open cell a tick.',
  );
  const fault = isRightFor(maze, story.trace.moves, { ...settings, teleport: true }) ? 'mode' : 'jump';
  return departureAt(story, tick, fault, say`Nemo jumps from ${moments[tick - 1]} to ${nemo}`, cause);
}

function badPop(story: Story, pops: readonly Act[], targets: readonly Point[]): Departure | undefined {
  let visited = 0;
  for (const [i, pop] of pops.entries()) {
    const [wanted, next] = [targets[i], pops[i + 1]];
    const gives = say`${story.frontier} gives ${pop.cell}`;
    if (!samePoint(pop.cell, wanted)) {
      const cause = causeOfTarget(story, pop.tick, pop.cell, wanted);
      if (wanted)
        return departureAt(story, pop.tick, 'wrong-cell', say`${gives}, but should give ${wanted}`, cause, wanted);
      return departureAt(
        story,
        pop.tick,
        'runs-on',
        `${gives}, but the run should be over`,
        cause ?? causeOfEnding(story, visited),
      );
    }
    // He may pop a cell before he sets out for it or once he is there, but must get there before he goes on.
    const from = Math.max(visited, pops[i - 1]?.tick ?? 0);
    visited = story.moments.findIndex((nemo, tick) => tick >= from && samePoint(nemo, wanted));
    if (next && (visited < 0 || visited > next.tick)) {
      const cause = causeAt(
        next,
        say`${next} pops the next cell at ${story.nameTick(next.tick)}, before he has been there.`,
      );
      return departureAt(story, pop.tick, 'wrong-cell', `${gives}, but Nemo does not visit it`, cause, wanted);
    }
  }
  return undefined;
}

function badEnding(story: Story, pops: readonly Act[], targets: readonly Point[]): Departure | undefined {
  const { maze, moments, run } = story;
  const last = moments.length - 1;
  const [nemo, goal] = [moments[last], targets.at(-1) as Point];
  // A run that does not end is judged where it stopped getting anywhere.
  const tick = run.end === 'unfinished' ? Math.min(last, (pops.at(-1)?.tick ?? 0) + 1) : last;
  const isFree = maze.isExit(maze.cellAt(goal));
  const hasArrived = moments.slice(isFree ? last : (pops.at(-2)?.tick ?? 0)).some((moment) => samePoint(moment, goal));
  // The exit need not be popped once he is on it.
  const done = pops.length + Number(isFree && hasArrived && pops.length === targets.length - 1);
  const missed = targets[done] ?? (hasArrived ? undefined : goal);
  if (missed) {
    const what = say`Nemo has still to visit ${missed}, and never does`;
    return departureAt(story, tick, 'stops-early', what, causeOfEnding(story, tick, missed), missed);
  }
  const state = isFree ? 'FREEDOM' : 'STUCK';
  if (nemo?.state === state) return undefined;
  const what = `the state should be ${story.nameState(state)}, and yours ends in ${story.nameState(nemo?.state)}`;
  return departureAt(story, tick, 'final-state', what, causeOfEnding(story, last));
}
