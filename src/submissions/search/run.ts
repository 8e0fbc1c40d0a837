import { WALL } from '../../maze/maze.ts';
import { EventLog } from '../../replay/event-log.ts';
import type { Executable } from '../building/build.ts';
import type { Site } from '../building/sites.ts';
import { MAZE_FILE } from '../building/units.ts';
import type { SearchRoles } from '../roles/edition.ts';
import { Crash } from '../running/crash.ts';
import { Sandbox } from '../running/sandbox.ts';
import { findWay, type Holder } from './holders.ts';
import type { CheckingMaze } from './mazes.ts';
import { Scribe } from './scribe.ts';

/** The student's program, and where to look in it. */
export interface Searcher {
  readonly executable: Executable;
  readonly roles: SearchRoles;
  readonly holders: readonly Holder[];
  readonly frontier?: Holder;
}

/** What the student's Nemo did in one maze. */
export interface StudentRun {
  /** Its tick 0 is the constructor, and each later one a call of `update()`. A crash cuts the last one short. */
  readonly log: EventLog;
  /** `over` is as the course's game sees it. The game asks `stuck()` and `foundExit()`, and each may deny the state. */
  readonly end: 'over' | 'unfinished' | 'stuck' | 'foundExit' | Crash;
  /** Whether it crashed inside the last call in the log. */
  readonly endsInCall: boolean;
  /** The first function that ended without its return. */
  readonly withoutReturn: Site | undefined;
}

interface RunOptions {
  readonly ticks?: number;
  /** Takes what each tick printed, from tick 0 on. */
  onPrint?(text: string): void;
}

/** Plays the course's game without sharks, until Nemo is free or stuck, crashes, or has had far too long. */
export function runStudent(
  searcher: Searcher,
  { maze, text }: CheckingMaze,
  smooth: boolean,
  { ticks, onPrint }: RunOptions = {},
): StudentRun {
  const { executable, roles, holders, frontier } = searcher;
  const cells = maze.tiles.filter((tile) => tile !== WALL).length;
  // Breadth-first, Nemo may swim across the maze and back for each cell, and search the lists at each step of the way.
  const maxTicks = ticks ?? Math.min(200 + (frontier?.structure === 'queue' ? 2 * cells ** 2 : 20 * cells), 1_000_000);
  const tickSteps = Math.min(300_000 + 10 * cells ** 3, 100_000_000);
  const [runSteps, maxEvents] = [30 * tickSteps, 100 * maxTicks];

  const log = new EventLog(maze);
  const way = findWay(holders, frontier);
  for (const holder of holders) {
    const role = holder === frontier ? 'frontier' : holder === way ? 'way' : undefined;
    log.addStructure({ name: holder.name, kind: holder.structure, role });
  }
  const sandbox = new Sandbox(executable, { [MAZE_FILE]: text });
  const scribe = new Scribe(log, sandbox, roles, holders);
  sandbox.watcher = scribe;
  let withoutReturn: Site | undefined;
  const call = (name: string, steps = tickSteps): number => {
    try {
      return sandbox.call('search', name, steps, Number(smooth));
    } finally {
      withoutReturn ??= sandbox.withoutReturn[0]?.routine;
    }
  };
  const endTick = (): void => {
    log.endTick();
    onPrint?.(sandbox.salvageOutput());
  };
  const play = (): StudentRun['end'] => {
    for (let tick = 0; tick <= maxTicks && sandbox.stack.steps < runSteps && log.length <= maxEvents; tick++) {
      scribe.beginTick(cells);
      if (tick === 0) call('open', 10 * tickSteps);
      else call('tick');
      const state = scribe.settle(call('position'), call('state'));
      const [isStuck, isFree] = [state === 'STUCK', state === 'FREEDOM'];
      const denies = (method: string, truth: boolean): boolean =>
        sandbox.offers('search', method) && (call(method) !== 0) !== truth;
      // On the exit, foundExit() may be ahead of the state.
      const asksExit = isFree || !maze.isExit(scribe.nemo);
      const denier = denies('stuck', isStuck) ? 'stuck' : asksExit && denies('foundExit', isFree) && 'foundExit';
      endTick();
      if (denier) return denier;
      if (isStuck || isFree) return 'over';
    }
    return 'unfinished';
  };

  try {
    return { log, end: play(), endsInCall: false, withoutReturn };
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
    endTick();
    return { log, end: error, endsInCall: scribe.isInCall, withoutReturn };
  }
}
