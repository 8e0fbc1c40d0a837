import { type Command, Option } from 'commander';
import { type FinishedRun, runToEnd } from '../../aquarium/run-to-end.ts';
import { type RunSettings, settingsFor } from '../../aquarium/settings.ts';
import type { Cell, Maze } from '../../maze/maze.ts';
import { costOfRoute, formatCost } from '../../maze/moves.ts';
import { writeMaze } from '../../maze/write-maze.ts';
import { SEARCHES } from '../../searches/catalog.ts';
import { isAtLimit, LIMIT_MESSAGE, SearchRun } from '../../searches/search-run.ts';
import { countOf } from '../../text/plain.ts';
import { examples } from '../arguments.ts';
import { nameOf } from '../input.ts';
import { addRunFlags, loadMaze, type MazeFlags } from '../maze-options.ts';
import { colors, NEGATIVE, print, printErrors, printJson, useColor, write } from '../output.ts';
import { solveScenarios } from './solve-scenarios.ts';

interface SolveFlags extends MazeFlags {
  readonly trace?: boolean;
  readonly json?: boolean;
  readonly scenarios?: string;
}

const ROUTE_MARK = '.';
const TRACE_CHUNK = 65_536;

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('solve a maze, and print it with the route drawn in')
    .argument('<maze>', 'a maze file, or - for standard input');
  addRunFlags(command)
    .addOption(
      new Option('--scenarios <file>', 'run a Moving AI .scen file, with astar unless you choose another algorithm')
        .conflicts(['trace', 'start', 'exit'])
        .implies({ algorithm: 'astar' }),
    )
    .addOption(new Option('--trace', 'print only "x y STATE", one line per tick').conflicts('json'))
    .option('--json', 'print only the summary, as one JSON object')
    .addHelpText(
      'after',
      examples(
        'nemo solve maze.txt',
        'nemo solve maze.txt --algorithm bfs --teleport --trace',
        'nemo solve arena.map --scenarios arena.map.scen --algorithm jps',
      ),
    )
    .action(solve);
}

async function solve(path: string, flags: SolveFlags): Promise<void> {
  if (flags.scenarios !== undefined) return solveScenarios(path, flags.scenarios, flags);
  const maze = await loadMaze(path, flags);
  const settings = settingsFor(maze, flags);
  const run = flags.trace ? await printTrace(maze, settings) : printResult(runToEnd(maze, settings), flags);
  if (isAtLimit(run)) {
    printErrors([`${LIMIT_MESSAGE} Add --teleport.`], nameOf(path));
    process.exitCode = NEGATIVE;
  }
}

async function printTrace(maze: Maze, settings: RunSettings): Promise<SearchRun> {
  const run = new SearchRun(maze, settings);
  while (!run.isOver) {
    let lines = '';
    while (lines.length < TRACE_CHUNK && run.step()) {
      const { x, y } = maze.pointOf(run.nemo);
      lines += `${x} ${y} ${run.state}\n`;
    }
    await write(lines);
  }
  return run;
}

function printResult({ run, bites }: FinishedRun, { json }: SolveFlags): SearchRun {
  const { maze, state, tick: ticks, pops } = run;
  const route = run.route();
  const routeLength = route && route.length - 1;
  const cost = route && costOfRoute(maze, route);
  if (json) {
    const { width, height } = maze;
    const { x, y } = maze.pointOf(maze.start);
    const limit = isAtLimit(run) || undefined;
    printJson({ state, ticks, pops, routeLength, cost, bites, width, height, start: [x, y], limit });
  } else {
    print(drawRoute(maze, route ?? []));
    print(`${colors.bold(state)} after ${countOf(ticks, 'tick')}: ${verdictOf(run, routeLength, cost)}`);
    print(`${countOf(pops, 'pop')}, ${countOf(bites, 'bite')}.`);
  }
  return run;
}

function verdictOf(run: SearchRun, routeLength: number | null, cost: number | null): string {
  const costs = cost !== null && (run.maze.hasKelp || run.settings.diagonal) ? ` and costs ${formatCost(cost)}` : '';
  if (routeLength !== null) return `the route takes ${countOf(routeLength, 'move')}${costs}.`;
  if (isAtLimit(run)) return 'the search did not finish.';
  return `${SEARCHES[run.settings.algorithm].mayMissRoutes?.here ?? 'there is no route'}.`;
}

function drawRoute(maze: Maze, route: ArrayLike<Cell>): string {
  const picture = Buffer.from(writeMaze(maze), 'latin1');
  const between = Int32Array.from(route).subarray(1, -1);
  // Each row above a cell adds one newline to its place in the text.
  for (const cell of between) picture[cell + Math.floor(cell / maze.width)] = ROUTE_MARK.charCodeAt(0);
  const text = picture.toString('latin1');
  return useColor ? text.replace(/X+/g, colors.magenta).replace(/[.SE]+/g, colors.yellow) : text;
}
