import { type Command, InvalidArgumentError, Option } from 'commander';
import type { RunSettings } from '../aquarium/settings.ts';
import type { Point } from '../grid/point.ts';
import { MAX_SEED } from '../grid/random.ts';
import { hasRoute } from '../maze/flood.ts';
import { type ReadMazeOptions, readMazeAndSymbols } from '../maze/formats/read-maze.ts';
import { MAX_FILE_BYTES } from '../maze/limits.ts';
import type { Maze } from '../maze/maze.ts';
import type { SymbolRoles } from '../maze/symbols.ts';
import { ALGORITHMS } from '../searches/catalog.ts';
import { ORDERS } from '../searches/search.ts';
import { wholeNumber } from './arguments.ts';
import { loadFile, nameOf } from './input.ts';
import { printNotes } from './output.ts';
import { adviceOnWall, parseSymbol, withSymbolFlags } from './symbol-flags.ts';

export interface MazeFlags extends ReadMazeOptions, Partial<RunSettings> {
  readonly symbol?: SymbolRoles;
}

/** The flags of every command that reads a maze and searches it. */
export function addMazeFlags(command: Command): Command {
  return command
    .option('--teleport', 'jump back to an earlier branch, instead of swimming back one cell per tick')
    .option('--order <WENS>', 'the order in which neighbors are tried (default: WENS)', parseOrder)
    .option('--start <x,y>', 'start here, instead of at the start in the file', parsePoint)
    .option('--exit <x,y>', 'put the exit here, instead of the exits in the file', parsePoint)
    .option('--wall <C>', 'the symbol that stands for a wall')
    .option(
      '--symbol <C=ROLE>',
      'what a symbol means: wall, floor, start, exit or a cost from 1 to 9; may be repeated',
      parseSymbol,
    );
}

/** The flags of commands that run any search, among sharks. */
export function addRunFlags(command: Command): Command {
  return addMazeFlags(command)
    .addOption(new Option('--algorithm <name>', 'the search algorithm').choices(ALGORITHMS).default('dfs'))
    .option('--sharks <N>', 'how many sharks (default: 3, or as many as fit)', parseSharks)
    .option(
      '--seed <N>',
      'the random seed for the sharks; the same seed always makes the same moves (default: 1)',
      wholeNumber(0, MAX_SEED),
    )
    .option(
      '--diagonal',
      'move diagonally too, at √2 times the cost and without cutting corners (not with dfs, recursive or wall)',
    );
}

/** Reads the maze, and says on standard error what was assumed. */
export async function loadMaze(path: string, { start, exit, wall, symbol: symbols }: MazeFlags): Promise<Maze> {
  const { maze, format, notes, table } = await loadFile(path, MAX_FILE_BYTES, (bytes) => {
    try {
      return readMazeAndSymbols(bytes, { start, exit, wall, symbols });
    } catch (error) {
      throw withSymbolFlags(error);
    }
  });
  if (format !== 'aquarium') printNotes([`Format: ${format}.`], nameOf(path));
  printNotes(notes, nameOf(path));
  if (table?.isGuess && !hasRoute(maze)) printNotes([adviceOnWall(table)], nameOf(path));
  return maze;
}

function parseOrder(text: string): string {
  const order = text.toUpperCase();
  if (!ORDERS.includes(order)) throw new InvalidArgumentError('Use each of W, E, N and S once, as in NESW.');
  return order;
}

function parsePoint(text: string): Point {
  const match = /^\s*\(?\s*(\d+)\s*[,\s]\s*(\d+)\s*\)?\s*$/.exec(text);
  if (match === null) throw new InvalidArgumentError('Use a column and a row, counted from 0, as in 1,3.');
  return { x: Number(match[1]), y: Number(match[2]) };
}

/** The most depends on the maze, so the upper limit is checked once that is read. */
function parseSharks(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Use a whole number, 0 or more.');
  return Number(text);
}
