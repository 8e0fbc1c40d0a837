import { movesBetween } from '../../checking/cause.ts';
import { isRightFor, rightMoves } from '../../checking/compare.ts';
import type { Difference } from '../../checking/difference.ts';
import type { Fault } from '../../checking/faults.ts';
import { judgeTrace } from '../../checking/judge.ts';
import { samePoint, type Trace, traceOf } from '../../checking/trace.ts';
import { formatPoint, type Point } from '../../grid/point.ts';
import type { State } from '../../replay/state.ts';
import { causeOfDifference, causeOfEnding } from './causes.ts';
import { type Cause, causeAt, lineOf, wrongTarget } from './frontier-causes.ts';
import type { Story } from './story.ts';

/** The first tick at which a student's run leaves the rules. */
export interface Departure {
  readonly fault: Fault;
  /** Counting the student's calls of `update()`. */
  readonly tick: number;
  readonly message: string;
  readonly cause: Cause | undefined;
  readonly marks: Pick<Difference, 'from' | 'expected' | 'actual'>;
  /** What a right frontier holds before the tick, where that is known. */
  readonly brain?: Difference['brain'];
}

/** Each entry's `line` is its tick. */
export function traceOfRun({ run, maze }: Pick<Story, 'run' | 'maze'>): Trace {
  const entries = run.moments.map((moment, tick) => ({ ...moment, state: moment.state ?? 'LOOKING', line: tick }));
  return traceOf({ form: 'lines', entries, notes: [] }, maze.pointOf(maze.start));
}

export function findDeparture(story: Story): Departure | undefined {
  const { algorithm, teleport } = story.settings;
  return algorithm === 'bfs' && !teleport ? departureOfAnyTravel(story) : departureOfTrace(story);
}

/** The trace checker says what differs. Its causes are guesses from positions, so they are not used. */
function departureOfTrace(story: Story): Departure | undefined {
  const { fault, summary, difference } = judgeTrace(traceOfRun(story), story.maze, story.settings);
  if (!fault || !difference) return undefined;
  const message = summary
    .replace('your trace', 'yours')
    .replace(/\b(LOOKING|BACKTRACK|STUCK|FREEDOM)\b/g, (state) => story.nameState(state as State));
  const last = story.run.moments.length - 1;
  if (fault === 'final-state') {
    const tick = Math.min(last, difference.tick + story.lag + (story.run.end === 'over' ? last : 0));
    return { fault, tick, message, cause: causeOfEnding(story, tick), marks: difference };
  }
  const tick = difference.tick + story.lag;
  return {
    fault,
    tick,
    message,
    cause: causeOfDifference(story, tick, difference),
    marks: difference,
    brain: difference.brain,
  };
}

/** Breadth-first, Nemo may swim any way he likes to each cell that he pops. */
function departureOfAnyTravel(story: Story): Departure | undefined {
  const { maze, settings } = story;
  const targets = [maze.start, ...rightMoves(maze, { ...settings, teleport: true })].map((cell) => maze.pointOf(cell));
  const found = [badMove(story), badPop(story, targets)].filter((departure) => departure !== undefined);
  return found.toSorted((a, b) => a.tick - b.tick)[0] ?? badEnding(story, targets);
}

function departureAt(
  story: Story,
  fault: Fault,
  tick: number,
  what: string,
  cause?: Cause,
  expected?: Point,
): Departure {
  const { moments } = story.run;
  const [from = story.maze.pointOf(story.maze.start), nemo] = [moments[tick - 1], moments[tick]];
  const marks = {
    from,
    actual: nemo && { ...nemo, line: tick },
    expected: expected && { ...expected, state: 'LOOKING' as const },
  };
  return { fault, tick, message: `At ${story.nameTick(tick)} ${what}.`, cause, marks };
}

function badMove(story: Story): Departure | undefined {
  const { maze, run, settings, frontier } = story;
  const tick = run.moments.findIndex(
    (nemo, i) => maze.isWall(nemo) || movesBetween(run.moments[i - 1] ?? nemo, nemo) > 1,
  );
  const [from, nemo] = [run.moments[tick - 1], run.moments[tick]];
  if (!nemo) return undefined;
  const move = story.actsIn(tick).findLast(({ kind }) => kind === 'move');
  const there = formatPoint(nemo);
  if (!from || maze.isWall(nemo)) {
    const cause = wrongTarget(story, tick, nemo, undefined) ?? causeOfEnding(story, tick);
    return departureAt(
      story,
      'wall',
      tick,
      `Nemo is ${maze.cellAt(nemo) < 0 ? 'off the map' : 'in the wall'} at ${there}`,
      cause,
    );
  }
  const isTarget = story
    .actsIn(tick)
    .some(({ holder, kind, cell }) => holder === frontier && kind !== 'push' && samePoint(cell, nemo));
  const cause =
    move &&
    causeAt(
      move,
      `${lineOf(move)} moves him ${isTarget ? 'straight to the target' : 'there'}. With backtracking on he should swim, one open cell a tick.`,
    );
  const teleports = isRightFor(maze, traceOfRun(story).moves, { ...settings, teleport: true });
  return departureAt(
    story,
    teleports ? 'mode' : 'jump',
    tick,
    `Nemo jumps from ${formatPoint(from)} to ${there}`,
    cause,
  );
}

function badPop(story: Story, targets: readonly Point[]): Departure | undefined {
  const { run, frontier } = story;
  const pops = story.actsUntil(run.moments.length - 1, 'pop', frontier).filter(({ cell }) => cell);
  let visited = 0;
  for (const [i, pop] of pops.entries()) {
    const [cell, wanted] = [pop.cell as Point, targets[i]];
    const takes = `${frontier.name} gives ${formatPoint(cell)}`;
    if (!samePoint(cell, wanted)) {
      const should = wanted ? `the next cell should be ${formatPoint(wanted)}` : 'the run should be over';
      const cause = wrongTarget(story, pop.tick, cell, wanted) ?? causeOfEnding(story, visited);
      return departureAt(story, wanted ? 'wrong-cell' : 'runs-on', pop.tick, `${takes}, but ${should}`, cause, wanted);
    }
    // He may pop a cell before he sets out for it or once he is there, but must be there before he goes on.
    visited = run.moments.findIndex((nemo, tick) => tick >= visited && samePoint(nemo, cell));
    const next = pops[i + 1];
    if (visited < 0 || (next && visited > next.tick)) {
      if (!next) return undefined;
      return departureAt(
        story,
        'wrong-cell',
        pop.tick,
        `${takes}, but Nemo does not visit it before the next is popped`,
        causeAt(next, `${lineOf(next)} pops the next at ${story.nameTick(next.tick)}.`),
        cell,
      );
    }
  }
  return undefined;
}

function badEnding(story: Story, targets: readonly Point[]): Departure | undefined {
  const { maze, run, frontier } = story;
  const tick = run.moments.length - 1;
  const nemo = run.moments[tick];
  const goal = targets.at(-1) as Point;
  const isFree = maze.isExit(maze.cellAt(goal));
  const pops = story.actsUntil(tick, 'pop', frontier).filter(({ cell }) => cell).length;
  // The exit need not be popped once he is on it.
  const done = isFree && pops === targets.length - 1 && samePoint(nemo, goal) ? pops + 1 : pops;
  const missed = targets[done] ?? ((isFree ? samePoint(nemo, goal) : story.firstOn(goal) >= 0) ? undefined : goal);
  if (missed) {
    const cause = run.acts.every((act) => act.tick === 0) ? undefined : causeOfEnding(story, tick, missed);
    return departureAt(
      story,
      'stops-early',
      tick,
      `Nemo has still to visit ${formatPoint(missed)}, and never does`,
      cause,
      missed,
    );
  }
  const state = isFree ? 'FREEDOM' : 'STUCK';
  if (nemo?.state === state) return undefined;
  const what = `the state should be ${story.nameState(state)}, and yours is ${story.nameState(nemo?.state)}`;
  return departureAt(story, 'final-state', tick, what, causeOfEnding(story, tick));
}
