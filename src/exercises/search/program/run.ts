import type { Leak, Program } from '../../../languages/program.ts';
import { attempt, RunError } from '../../../languages/run-error.ts';
import { type Maze, WALL } from '../../../maze/maze.ts';
import { EventLog } from '../../../replay/event-log.ts';
import type { State } from '../../../replay/state.ts';
import { CallLogger } from './call-logger.ts';
import { type Container, findWay } from './containers.ts';
import { type Game, MAZE_FILE, pointOf, type SearchApi, stateOf } from './search-api.ts';

/** A maze to check on, and the file that the student's program reads it from. */
export interface CheckingMaze {
  readonly name: string;
  readonly maze: Maze;
  readonly text: string;
}

/** The student's program, and where to look in it. */
export interface Searcher {
  readonly program: Program;
  readonly api: SearchApi;
  readonly containers: readonly Container[];
  readonly frontier?: Container;
}

/** What the student's Nemo did in one maze. */
export interface StudentRun {
  /** Its tick 0 is the constructor, and each later one a call of `update()`. A crash cuts the last one short. */
  readonly log: EventLog;
  /** `over` is as the course's game sees it. The game asks the player, whose answer may deny the state. */
  readonly end: 'over' | 'unfinished' | { readonly method: string; readonly answer: boolean } | RunError;
  /** Whether it crashed inside the last call in the log. */
  readonly endsInCall: boolean;
  /** After a run that is over, the first block that the player allocated and never freed, or its destructor's crash. */
  readonly laterProblem?: Leak | RunError;
}

interface RunOptions {
  readonly ticks?: number;
  /** Takes what each tick printed, from tick 0 on. */
  onPrint?(text: string): void;
}

/** Enough for a loop that only passes the time, as some students write to slow the game down. */
const PAUSE_STEPS = 12_000_000;

/** Plays the course's game without sharks, until Nemo is free or stuck, crashes, or has had far too long. */
export function runStudent(
  searcher: Searcher,
  { maze, text }: CheckingMaze,
  smooth: boolean,
  { ticks, onPrint }: RunOptions = {},
): StudentRun {
  const { program, api, containers, frontier } = searcher;
  const cells = maze.tiles.filter((tile) => tile !== WALL).length;
  // Breadth-first, Nemo may swim across the maze and back for each cell, and search the lists at each step of the way.
  const isBreadthFirst = frontier?.structure === 'queue';
  const maxTicks = ticks ?? Math.min(100 + (isBreadthFirst && smooth ? 2 * cells ** 2 : 4 * cells), 1_000_000);
  const workSteps = Math.min(300_000 + (isBreadthFirst ? 10 * cells ** 3 : 100 * cells ** 2), 100_000_000);

  const log = new EventLog(maze);
  const way = findWay(containers, frontier);
  for (const container of containers) {
    const role = container === frontier ? 'frontier' : container === way ? 'way' : undefined;
    log.addStructure({ name: container.name, kind: container.structure, role });
  }
  const process = program.start({
    readFile: (path) => (path === MAZE_FILE ? new TextEncoder().encode(text) : undefined),
  });
  const logger = new CallLogger(log, process, api, containers);
  process.observer = logger;
  process.stepLimit = PAUSE_STEPS / (process.stepCost ?? 1) + workSteps;
  let printed = 0;
  const endTick = (): void => {
    log.endTick();
    onPrint?.(process.output.slice(printed));
    if (onPrint) printed = process.output.length;
  };

  let game: Game | undefined;
  const play = (): StudentRun['end'] => {
    // A pause that every tick makes does not count against the whole run.
    let [opening, shortestTick] = [0, Number.POSITIVE_INFINITY];
    for (let tick = 0; tick <= maxTicks && log.length <= 100 * maxTicks + 1000; tick++) {
      const before = process.steps;
      logger.beginTick(cells);
      if (game) game.tick();
      else game = api.open(process, smooth);
      if (tick === 0) logger.meet(game.player);
      const state = stateOf(game.state(), api.stateNames);
      logger.settle(pointOf(game.position()), state);
      // On the exit, the player may know that he has found it a tick before the state says so.
      const mayBeEarly = (asked: State): boolean => asked === 'FREEDOM' && state !== asked && maze.isExit(logger.nemo);
      const denial = game.answers().find((one) => one.answer !== (one.state === state) && !mayBeEarly(one.state));
      endTick();
      if (denial) return denial;
      if (state === 'STUCK' || state === 'FREEDOM') return 'over';
      if (tick === 0) opening = process.steps;
      else shortestTick = Math.min(shortestTick, process.steps - before);
      if (tick > 0 && process.steps - opening - tick * shortestTick > 3 * process.stepLimit) break;
    }
    return 'unfinished';
  };
  const end = attempt(play);
  if (end instanceof RunError) endTick();
  if (end !== 'over') {
    process.close?.();
    return { log, end, endsInCall: logger.isInCall };
  }

  process.observer = undefined;
  // Students may also add to the class that the player's containers hold.
  const held = api.player.fields.flatMap(({ type }) => (type.kind === 'class' ? type.typeArguments : []));
  const methods = [api.player, ...held].flatMap((type) => (type.kind === 'class' ? type.methods : []));
  const playersFiles = new Set(methods.map(({ place }) => place.file));
  const crash = attempt(() => game?.close());
  const found = crash instanceof RunError ? [crash] : process.leaks();
  process.close?.();
  return { log, end, endsInCall: false, laterProblem: found.find(({ place }) => playersFiles.has(place?.file ?? '')) };
}
