import { statSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { isCodeName } from '../../files/paths.ts';
import { compile } from '../../robots/compile.ts';
import { languageOfName } from '../../robots/detect.ts';
import { LANGUAGES } from '../../robots/languages.ts';
import { Machine } from '../../robots/machine/machine.ts';
import type { Program } from '../../robots/machine/program.ts';
import { placeRobot } from '../../robots/world/edit.ts';
import { meetsGoal } from '../../robots/world/goal.ts';
import { DEFAULT_MAX_STEPS, MAX_SOURCE_BYTES, MAX_WORLD_BYTES } from '../../robots/world/limits.ts';
import type { Robot, World } from '../../robots/world/world.ts';
import { parseCount, parseDirection, parseInteger } from '../../robots/worlds/fields.ts';
import { isNamedAfter } from '../../robots/worlds/goal-names.ts';
import { readGoal, readWorld } from '../../robots/worlds/index.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { examples, wholeNumber } from '../arguments.ts';
import { loadFile, nameOf } from '../input.ts';
import { NEGATIVE, printErrors, printNotes } from '../output.ts';
import { finishAndDraw, printAsJson, printAsLine, printInFull } from './run-report.ts';

interface RunOptions {
  readonly world?: string[];
  readonly goal?: string[];
  readonly robot?: Partial<Robot>;
  readonly maxSteps?: number;
  readonly json?: boolean;
}

export function addRun(program: Command): void {
  const collect = (path: string, earlier: string[] = []): string[] => [...earlier, path];
  program
    .command('run')
    .description('run a C, C++, TypeScript, JavaScript or robot program, and explain its errors')
    .argument('<program>', 'a file or a folder, or - to read a robot program from standard input')
    .argument('[args...]', 'arguments for the program (its argv); put -- in front of them')
    .option('--world <file>', 'the world to run in; repeat it to try several', collect)
    .option('--goal <file>', 'how the run should end; one for all worlds, or one for each', collect)
    .option('--robot <x,y,facing[,bag]>', 'where the robot starts, instead of the start in the world file', parseRobot)
    .option('--max-steps <n>', 'stop the program after this many steps', wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option('--json', 'print one JSON object, or one for each world')
    .addHelpText(
      'after',
      examples(
        'nemo run main.cpp',
        'nemo run main.ts',
        'nemo run my-project -- maze.txt',
        'nemo run trip.txt',
        'nemo run hurdles.k --world race.w --goal race.goal.w',
        'nemo run area.p --world small.w --world large.w --json',
      ),
    )
    .action(run);
}

function parseRobot(text: string): Partial<Robot> {
  const [xText = '', yText = '', facingText = '', bagText, ...rest] = text.trim().split(/\s*,\s*|\s+/);
  const [x, y, facing] = [parseInteger(xText), parseInteger(yText), parseDirection(facingText)];
  const bag = parseCount(bagText ?? '0');
  if (x === undefined || y === undefined || facing === undefined || bag === undefined || rest.length > 0) {
    throw new InvalidArgumentError('Use x,y,facing and an optional bag, as in 1,1,east or 2,3,north,infinite.');
  }
  return bagText === undefined ? { x, y, facing } : { x, y, facing, bag };
}

async function run(path: string, args: readonly string[], options: RunOptions): Promise<void> {
  const isCode = path !== '-' && (isCodeName(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory());
  if (isCode && (options.world ?? options.goal ?? options.robot))
    throw new InputError('--world, --goal and --robot are only for a robot program.');
  if (!isCode && args.length > 0)
    throw new InputError(
      `A robot program takes no arguments. To run it in ${args[0]}, put --world in front of that file.`,
    );
  await (isCode ? (await import('../program/run-code.ts')).runCode(path, args, options) : runRobot(path, options));
}

async function runRobot(path: string, options: RunOptions): Promise<void> {
  const { maxSteps = DEFAULT_MAX_STEPS } = options;
  const [worldPaths, goalPaths] = pairByName(options.world ?? [], options.goal ?? []);
  checkPaths(path, worldPaths, goalPaths);
  const fallback = worldPaths.length > 0 || languageOfName(path) === 'robotsim' ? 'robotsim' : 'probot';
  const program = await loadFile(path, MAX_SOURCE_BYTES, (bytes) => compile(bytes, { fallback }));
  // Every file is read before anything runs, so that a bad one cannot leave half a report.
  const worlds = await chooseWorlds(program, worldPaths, options.robot);
  const goals = (await loadEach(goalPaths, readGoal)).map(({ goal }) => goal);
  printNotes(program.notes, nameOf(path));

  for (const [index, world] of worlds.entries()) {
    const machine = new Machine(program, world, {
      maxSteps,
      howToRaise: 'If it is not stuck in a loop, raise the limit with --max-steps.',
    });
    const draw = finishAndDraw(machine);
    const goal = goals[index] ?? goals[0];
    const worldName = worlds.length > 1 ? nameOf(worldPaths[index] as string) : undefined;
    if (options.json) printAsJson(machine, goal, worldName);
    else if (worldName !== undefined) printAsLine(machine, goal, worldName);
    else printInFull(machine, goal, draw());

    const where = worldName === undefined ? '' : ` (in ${worldName})`;
    const notes = machine.notes.slice(program.notes.length);
    printNotes(
      notes.map((note) => ({ ...note, message: note.message + where })),
      nameOf(path),
    );
    if (machine.fault !== null)
      printErrors([{ ...machine.fault, message: machine.fault.message + where }], nameOf(path));
    if (machine.fault !== null || (goal && !meetsGoal(machine, goal))) process.exitCode = NEGATIVE;
  }
}

/** With wildcards, `*.w` names the goals too, and the two lists need not sort alike. */
function pairByName(worlds: string[], goals: string[]): [worlds: string[], goals: string[]] {
  const starts = worlds.filter((world) => !goals.includes(world));
  const matches = starts.flatMap((world) => goals.filter((goal) => isNamedAfter(goal, world)).slice(0, 1));
  const isOneEach = matches.length === starts.length && goals.every((goal) => matches.includes(goal));
  return isOneEach ? [starts, matches] : [worlds, goals];
}

function checkPaths(program: string, worlds: readonly string[], goals: readonly string[]): void {
  if ([program, ...worlds, ...goals].filter((path) => path === '-').length > 1) {
    throw new InputError('Only one file can come from standard input.');
  }
  if (goals.length > 1 && goals.length !== worlds.length) {
    throw new InputError('Use one --goal for all the worlds, or one for each --world.');
  }
}

async function chooseWorlds(program: Program, paths: readonly string[], robot?: Partial<Robot>): Promise<World[]> {
  if (paths.length > 0 && program.language === 'probot') {
    throw new InputError('This is a ProBot program, which runs on its own table. Leave out --world.');
  }
  const place = (world: World): World => (robot === undefined ? world : placeRobot(world, robot));
  const read = (bytes: Uint8Array): ReturnType<typeof readWorld> => {
    const { world, notes } = readWorld(bytes);
    return { world: place(world), notes };
  };
  if (paths.length > 0) return (await loadEach(paths, read)).map(({ world }) => world);
  if (program.language === 'robotsim') printNotes(['Without --world, the robot runs in an empty world of size 8.']);
  return [place(LANGUAGES[program.language].defaultWorld())];
}

async function loadEach<T extends { notes: readonly Problem[] }>(
  paths: readonly string[],
  read: (bytes: Uint8Array) => T,
): Promise<T[]> {
  const files: T[] = [];
  for (const path of paths) {
    const file = await loadFile(path, MAX_WORLD_BYTES, read);
    printNotes(file.notes, nameOf(path));
    files.push(file);
  }
  return files;
}
