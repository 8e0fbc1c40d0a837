import type { Point } from '../grid/point.ts';
import { type Cell, Maze } from '../maze/maze.ts';
import { costOfRoute } from '../maze/moves.ts';
import { cellsBack } from '../replay/readings.ts';
import type { State } from '../replay/state.ts';
import { isAtLimit } from '../searches/search-run.ts';
import { requireOptions, wrongArgument } from '../text/wrong-argument.ts';
import { Aquarium } from './aquarium.ts';
import { runToEnd } from './run-to-end.ts';
import { type RunSettings, settingsFor } from './settings.ts';

export type RunOptions = Partial<RunSettings>;

export interface Solution {
  readonly state: State;
  readonly ticks: number;
  /** How many cells were visited. */
  readonly pops: number;
  readonly bites: number;
  /** From the start to the exit, or null if none was reached. */
  readonly route: Point[] | null;
  /** The route's moves, or null. */
  readonly routeLength: number | null;
  /** The sum over the cells that the route enters, a diagonal move counting √2 times. Null without a route. */
  readonly cost: number | null;
  /** Whether the run was stopped at 50,000,000 ticks. */
  readonly limit: boolean;
}

/** A run that steps both ways. The lists are copies, made when asked for. */
export interface Run {
  readonly tick: number;
  readonly state: State;
  readonly isOver: boolean;
  /** Nemo's cell. */
  readonly position: Point;
  readonly pops: number;
  readonly bites: number;
  /** Runs one tick. False if the run is over. */
  step(): boolean;
  /** Undoes one tick. False at tick 0. */
  stepBack(): boolean;
  /** The cells still to visit, the target first. */
  brain(): Point[];
  /** The way from Nemo back to the start. For `dfs` this is the backtrack stack, top first. */
  backtrack(): Point[];
  /** Every cell ever pushed, oldest first. */
  discovered(): Point[];
  sharks(): Point[];
}

/**
 * Runs a search to its end, keeping no log.
 * @throws InputError if an argument is not allowed.
 */
export function solve(maze: Maze, options: RunOptions = {}): Solution {
  const { run, bites } = runToEnd(maze, checkedSettings(maze, options));
  const { state, tick: ticks, pops } = run;
  const cells = run.route();
  const route = cells && pointsOf(maze, cells);
  const cost = cells && costOfRoute(maze, cells);
  return { state, ticks, pops, bites, route, routeLength: route && route.length - 1, cost, limit: isAtLimit(run) };
}

/**
 * A search waiting at tick 0.
 * @throws InputError if an argument is not allowed.
 */
export function createRun(maze: Maze, options: RunOptions = {}): Run {
  const aquarium = new Aquarium(maze, checkedSettings(maze, options));
  const { replayer } = aquarium;
  return {
    get tick(): number {
      return replayer.tick;
    },
    get state(): State {
      return replayer.state;
    },
    get isOver(): boolean {
      return aquarium.isOver;
    },
    get position(): Point {
      return maze.pointOf(replayer.nemo);
    },
    get pops(): number {
      return replayer.pops;
    },
    get bites(): number {
      return aquarium.bites;
    },
    step: () => aquarium.step(),
    stepBack: () => aquarium.stepBack(),
    brain: () => pointsOf(maze, [...(replayer.frontier?.cells() ?? [])]),
    backtrack: () => (replayer.tick === 0 ? [] : pointsOf(maze, cellsBack(replayer))),
    discovered: () => pointsOf(maze, [...(replayer.discovered?.cellsFromLast() ?? [])]),
    sharks: () => pointsOf(maze, aquarium.sharks()),
  };
}

function checkedSettings(maze: Maze, options: RunOptions): RunSettings {
  if (!(maze instanceof Maze)) throw wrongArgument('The maze', maze, 'readMaze(text).maze');
  requireOptions(options, "{ algorithm: 'bfs' }");
  return settingsFor(maze, options);
}

function pointsOf(maze: Maze, cells: ArrayLike<Cell>): Point[] {
  const points = new Array<Point>(cells.length);
  for (let i = 0; i < cells.length; i++) points[i] = maze.pointOf(cells[i] as Cell);
  return points;
}
