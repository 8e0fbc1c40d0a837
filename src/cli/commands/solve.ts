import { type Command, Option } from 'commander';
import { Explorer } from '../../aquarium/explorer.ts';
import { LIMIT_MESSAGE, type Outcome, runToEnd } from '../../aquarium/outcome.ts';
import { type RunSettings, settingsFor } from '../../aquarium/settings.ts';
import type { Maze } from '../../maze/maze.ts';
import { writeMaze } from '../../maze/write-maze.ts';
import { countOf } from '../../text/plain.ts';
import { examples } from '../arguments.ts';
import { nameOf } from '../input.ts';
import { addRunFlags, loadMaze, type MazeFlags } from '../maze-options.ts';
import { colours, NEGATIVE, print, printErrors, printJson, useColour, write } from '../output.ts';

interface SolveFlags extends MazeFlags {
  readonly trace?: boolean;
  readonly json?: boolean;
}

const ROUTE_MARK = '.';
const TRACE_CHUNK = 65_536;

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('solve a maze, and print it with the route drawn in')
    .argument('<maze>', 'a maze file, or - for standard input');
  addRunFlags(command)
    .addOption(new Option('--trace', 'print only "x y STATE", a line a tick').conflicts('json'))
    .option('--json', 'print only the summary, as one JSON object')
    .addHelpText('after', examples('nemo solve maze.txt', 'nemo solve maze.txt --algorithm bfs --teleport --trace'))
    .action(solve);
}

async function solve(path: string, flags: SolveFlags): Promise<void> {
  const maze = await loadMaze(path, flags);
  const settings = settingsFor(maze, flags);
  const explorer = flags.trace ? await printTrace(maze, settings) : printOutcome(runToEnd(maze, settings), flags);
  if (explorer.hitLimit) {
    printErrors([{ message: `${LIMIT_MESSAGE} Add --teleport.` }], nameOf(path));
    process.exitCode = NEGATIVE;
  }
}

async function printTrace(maze: Maze, settings: RunSettings): Promise<Explorer> {
  const explorer = new Explorer(maze, settings);
  while (!explorer.isOver) {
    let lines = '';
    while (lines.length < TRACE_CHUNK && explorer.step()) {
      const { x, y } = maze.pointOf(explorer.nemo);
      lines += `${x} ${y} ${explorer.state}\n`;
    }
    await write(lines);
  }
  return explorer;
}

function printOutcome({ explorer, bites }: Outcome, { json }: SolveFlags): Explorer {
  const { maze, state, tick: ticks, pops, routeLength, hitLimit } = explorer;
  if (json) {
    const { width, height } = maze;
    const { x, y } = maze.pointOf(maze.start);
    printJson({ state, ticks, pops, routeLength, bites, width, height, start: [x, y], limit: hitLimit || undefined });
  } else {
    print(drawRoute(explorer));
    print(`${colours.bold(state)} after ${countOf(ticks, 'tick')}: ${verdictOf(explorer)}`);
    print(`${countOf(pops, 'pop')}, ${countOf(bites, 'bite')}.`);
  }
  return explorer;
}

function verdictOf({ routeLength, hitLimit, settings }: Explorer): string {
  if (routeLength !== null) return `the route takes ${countOf(routeLength, 'move')}.`;
  if (hitLimit) return 'the search had not ended.';
  return settings.algorithm === 'wall'
    ? 'this wall leads to no exit, but a route may still exist.'
    : 'there is no route.';
}

function drawRoute({ maze, tree, nemo, routeLength }: Explorer): string {
  const picture = Buffer.from(writeMaze(maze), 'latin1');
  const between = routeLength === null ? [] : tree.wayTo(nemo).subarray(1, -1);
  // Each row above a cell adds one newline to its place in the text.
  for (const cell of between) picture[cell + Math.floor(cell / maze.width)] = ROUTE_MARK.charCodeAt(0);
  const text = picture.toString('latin1');
  return useColour ? text.replace(/X+/g, colours.magenta).replace(/[.SE]+/g, colours.yellow) : text;
}
