import type { Point } from '../../grid/point.ts';
import { WALL } from '../../maze/maze.ts';
import type { State } from '../../replay/state.ts';
import type { Executable } from '../building/build.ts';
import type { Site } from '../building/sites.ts';
import { MAZE_FILE } from '../building/units.ts';
import type { SearchRoles } from '../roles/edition.ts';
import { Crash } from '../running/crash.ts';
import { Sandbox } from '../running/sandbox.ts';
import type { CheckingMaze } from './mazes.ts';
import { type Act, ActRecorder, COURSE_STATES, type Holder } from './recorder.ts';

/** The student's program, and where to look in it. */
export interface Searcher {
  readonly executable: Executable;
  readonly roles: SearchRoles;
  readonly holders: readonly Holder[];
}

export interface Moment extends Point {
  readonly state: State | undefined;
}

/** What the student's Nemo did in one maze. */
export interface StudentRun {
  /** Nemo after the constructor, and after each `update()` that returned. */
  readonly moments: readonly Moment[];
  readonly acts: readonly Act[];
  /** `over` is as the course's game sees it. `disagrees` is when `stuck()` says one thing and the state another. */
  readonly end: 'over' | 'unfinished' | 'disagrees' | Crash;
  /** The call on a structure in which it crashed. */
  readonly pending: Act | undefined;
  readonly withoutReturn: Site | undefined;
}

/** Plays the course's game without sharks, until Nemo is free or stuck, crashes, or has had far too long. */
export function runStudent(
  { executable, roles, holders }: Searcher,
  { maze, text }: CheckingMaze,
  smooth: boolean,
): StudentRun {
  const cells = maze.tiles.filter((tile) => tile !== WALL).length;
  // Swimming breadth-first may cross the maze and back for each cell, and may search the lists at each step of the way.
  const maxTicks = Math.min(200 + 2 * cells ** 2, 1_000_000);
  const tickSteps = Math.min(300_000 + 10 * cells ** 3, 100_000_000);
  const runSteps = 30 * tickSteps;

  const sandbox = new Sandbox(executable, { [MAZE_FILE]: text });
  const recorder = new ActRecorder(sandbox, roles, holders);
  sandbox.watcher = recorder;
  const moments: Moment[] = [];
  let withoutReturn: Site | undefined;
  const play = (): StudentRun['end'] => {
    for (; recorder.tick <= maxTicks && sandbox.stack.steps < runSteps; recorder.tick++) {
      if (recorder.tick === 0) sandbox.call('search.open', 10 * tickSteps, Number(smooth));
      else sandbox.call('search.tick', tickSteps);
      withoutReturn ??= sandbox.withoutReturn[0]?.routine;
      const state = COURSE_STATES[sandbox.call('search.state', tickSteps)];
      moments.push({ ...recorder.pointAt(sandbox.call('search.position', tickSteps)), state });
      const isStuck = state === 'STUCK';
      if (sandbox.offers('search.stuck') && isStuck !== Boolean(sandbox.call('search.stuck', tickSteps)))
        return 'disagrees';
      if (isStuck || state === 'FREEDOM') return 'over';
    }
    return 'unfinished';
  };

  let end: StudentRun['end'];
  try {
    end = play();
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
    end = error;
    withoutReturn ??= sandbox.withoutReturn[0]?.routine;
  }
  return { moments, acts: recorder.acts, end, pending: recorder.pending, withoutReturn };
}
