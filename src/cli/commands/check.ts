import { type Command, Option } from 'commander';
import { settingsFor } from '../../aquarium/settings.ts';
import { formatContents, pictureOfDifference } from '../../exercises/search/judge/picture.ts';
import { BEGINNING_SIZES, checkBeginning, type TraceTarget } from '../../exercises/search/trace/check-trace.ts';
import { LIST_ADVICE, requireCheckable, type Verdict } from '../../exercises/search/trace/verdict.ts';
import type { Maze } from '../../maze/maze.ts';
import { countOf, formatNumber, plain, wrap } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { examples } from '../arguments.ts';
import { FileError, loadBeginning, nameOf } from '../input.ts';
import { addMazeFlags, loadMaze, type MazeFlags } from '../maze-options.ts';
import { BAD_INPUT, colors, NEGATIVE, print, printErrors, printJson, printNotes } from '../output.ts';
import { openCsv } from './check-csv.ts';

interface CheckFlags extends MazeFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly out?: string;
}

/** One object of `--json`, and one row of `--csv` and of the closing table. */
interface Result {
  readonly file: string;
  readonly ok: boolean;
  readonly fault: Verdict['fault'] | 'unreadable';
  readonly tick: number | null;
  readonly message: string;
}

interface Outcome {
  readonly result: Result;
  readonly blamesProgram: boolean;
}

const TEST_THE_LIST = `${LIST_ADVICE} You can do that with "nemo test".`;
const COLUMNS = ['file', 'ok', 'fault', 'tick', 'message'] as const;

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('find the first tick at which a student’s trace goes wrong')
    .argument('<maze>', 'the maze that the traces were recorded on')
    .argument('<trace...>', 'a file with one line per tick, or the game’s console output; - for standard input');
  addMazeFlags(command)
    .addOption(
      new Option('--algorithm <name>', 'the search algorithm; bfs needs --teleport')
        .choices(['dfs', 'bfs'])
        .default('dfs'),
    )
    .addOption(new Option('--json', 'print one JSON object for each trace').conflicts('csv'))
    .option('--csv', 'print a row for each trace, for a gradebook')
    .option('--out <file>', 'also write those rows to a file, for Excel')
    .addHelpText('after', examples('nemo check maze.txt trace.txt', 'nemo check maze.txt */trace.txt --teleport --csv'))
    .action(check);
}

async function check(mazePath: string, paths: string[], flags: CheckFlags): Promise<void> {
  if ([mazePath, ...paths].filter((path) => path === '-').length > 1) {
    throw new InputError('Standard input can be read only once, so only one file can be "-".');
  }
  // A wildcard right after the flag would make the first trace its value.
  if (flags.out !== undefined && !/\.csv$/i.test(flags.out))
    throw new InputError('The name after --out must end in .csv.');
  const maze = await loadMaze(mazePath, flags);
  const settings = settingsFor(maze, flags);
  requireCheckable(settings);
  const isText = !flags.json && !flags.csv;
  const target = { maze, mazeName: nameOf(mazePath), settings };
  const outcomes: Outcome[] = [];

  const tables = [...(flags.csv ? [openCsv()] : []), ...(flags.out === undefined ? [] : [openCsv(flags.out)])];
  for (const table of tables) table.add(COLUMNS);
  for (const path of paths) {
    const outcome = await checkFile(path, target, isText);
    outcomes.push(outcome);
    if (flags.json) printJson(outcome.result);
    for (const table of tables) table.add(COLUMNS.map((column) => outcome.result[column]));
  }
  const results = outcomes.map(({ result }) => result);
  if (isText && outcomes.some(({ blamesProgram }) => blamesProgram)) printWrapped(TEST_THE_LIST, '');
  if (isText && results.length > 1) printTable(results);
  for (const table of tables) await table.finish();

  if (results.some(({ fault }) => fault === 'unreadable')) process.exitCode = BAD_INPUT;
  else if (results.some(({ ok }) => !ok)) process.exitCode = NEGATIVE;
}

async function checkFile(path: string, target: TraceTarget, isText: boolean): Promise<Outcome> {
  const file = nameOf(path);
  try {
    const judge = (bytes: Uint8Array, size: number): Verdict | undefined => checkBeginning(bytes, size, target);
    const verdict = (await loadBeginning(path, BEGINNING_SIZES, judge)) as Verdict;
    const { fault, summary, cause, blame, difference, notes } = verdict;
    printNotes(notes, file);
    if (isText) printVerdict(file, verdict, target.maze);
    const blamesProgram = fault !== null && blame === undefined;
    const message = [summary, cause, blamesProgram && TEST_THE_LIST].filter(Boolean).join(' ');
    return { result: { file, ok: fault === null, fault, tick: difference?.tick ?? null, message }, blamesProgram };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    printErrors(error.problems, file);
    const message = error.problems.map((problem) => problem.message).join(' ');
    return { result: { file, ok: false, fault: 'unreadable', tick: null, message }, blamesProgram: false };
  }
}

function printVerdict(file: string, { fault, summary, cause, blame, difference }: Verdict, maze: Maze): void {
  const place = difference?.actual ? `${plain(file)}:${difference.actual.line}` : plain(file);
  print(`${colors.bold(place)}: ${fault === null ? colors.green('ok') : colors.red(fault)}`);
  printWrapped(summary);
  // If the program is not the cause, showing its stacks would mislead.
  if (difference && blame === undefined) {
    const { tick, brain, backtrack } = difference;
    print();
    for (const line of pictureOfDifference(maze, difference)) print(`    ${line}`);
    print(`\n  Before tick ${formatNumber(tick)}, a correct solution has:`);
    print(`    m_brain      ${formatContents(brain, backtrack === undefined)}`);
    if (backtrack) print(`    m_backTrack  ${formatContents(backtrack)}`);
    print();
  }
  if (cause) printWrapped(`Likely cause: ${cause}`);
  if (fault !== null) print();
}

function printWrapped(text: string, indent = '  '): void {
  for (const line of wrap(text)) print(indent + line);
}

function printTable(results: readonly Result[]): void {
  const rows = results.map(({ file, fault, tick }) => [plain(file), fault ?? 'ok', String(tick ?? '')] as const);
  const width = rows.reduce((widest, [file]) => Math.max(widest, file.length), 'Trace'.length);
  print();
  for (const [file, verdict, tick] of [['Trace', 'Verdict', 'Tick'] as const, ...rows]) {
    print(`${file.padEnd(width)}  ${verdict.padEnd('neighbour-order'.length)}  ${tick}`.trimEnd());
  }
  print(`\nCorrect: ${formatNumber(results.filter(({ ok }) => ok).length)} of ${countOf(results.length, 'trace')}.`);
}
