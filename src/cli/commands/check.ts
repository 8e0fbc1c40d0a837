import { type Command, Option } from 'commander';
import { settingsFor } from '../../aquarium/settings.ts';
import { judgeTrace, LIST_ADVICE, requireCheckable, type Verdict } from '../../checking/judge.ts';
import { formatContents, pictureOfDifference } from '../../checking/picture.ts';
import { MAX_TRACE_BYTES, readTrace } from '../../checking/read-trace.ts';
import type { Maze } from '../../maze/maze.ts';
import type { SearchSettings } from '../../searches/catalogue.ts';
import { csvRow } from '../../text/csv.ts';
import { countOf, formatNumber, plain } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { examples } from '../arguments.ts';
import { FileError, loadFile, nameOf } from '../input.ts';
import { addMazeFlags, loadMaze, type MazeFlags } from '../maze-options.ts';
import { BAD_INPUT, colours, NEGATIVE, print, printErrors, printJson, printNotes, write } from '../output.ts';

interface CheckFlags extends MazeFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** One object of `--json`, and one row of `--csv` and of the closing table. */
interface Result {
  readonly file: string;
  readonly ok: boolean;
  readonly fault: Verdict['fault'] | 'unreadable';
  readonly tick: number | null;
  readonly message: string;
}

const COLUMNS = ['file', 'ok', 'fault', 'tick', 'message'] as const;
/** A piece of text that fits a narrow terminal, and ends between words. */
const WRAPPED_LINE = /\S.{0,75}(?=\s|$)|\S+/g;

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('find the first tick at which a student’s trace goes wrong')
    .argument('<maze>', 'the maze that the traces were recorded on')
    .argument('<trace...>', 'a line a tick, or the game’s console output; - for standard input');
  addMazeFlags(command)
    .addOption(
      new Option('--algorithm <name>', 'the search; bfs needs --teleport').choices(['dfs', 'bfs']).default('dfs'),
    )
    .addOption(new Option('--json', 'print one JSON object for each trace').conflicts('csv'))
    .option('--csv', 'print a row for each trace, for a gradebook')
    .addHelpText('after', examples('nemo check maze.txt trace.txt', 'nemo check maze.txt */trace.txt --teleport --csv'))
    .action(check);
}

async function check(mazePath: string, paths: string[], flags: CheckFlags): Promise<void> {
  if ([mazePath, ...paths].filter((path) => path === '-').length > 1) {
    throw new InputError('Standard input can be read only once, so only one file can be "-".');
  }
  const maze = await loadMaze(mazePath, flags);
  const settings = settingsFor(maze, flags);
  requireCheckable(settings);
  const isText = !flags.json && !flags.csv;
  const results: Result[] = [];

  if (flags.csv) await write(csvRow(COLUMNS, '\n'));
  for (const path of paths) {
    const result = await checkFile(path, maze, settings, isText);
    results.push(result);
    if (flags.json) printJson(result);
    if (flags.csv)
      await write(
        csvRow(
          COLUMNS.map((column) => result[column]),
          '\n',
        ),
      );
  }
  if (isText && results.some(({ ok, fault }) => !ok && fault !== 'unreadable')) printWrapped(LIST_ADVICE, '');
  if (isText && results.length > 1) printTable(results);

  if (results.some(({ fault }) => fault === 'unreadable')) process.exitCode = BAD_INPUT;
  else if (results.some(({ ok }) => !ok)) process.exitCode = NEGATIVE;
}

async function checkFile(path: string, maze: Maze, settings: SearchSettings, isText: boolean): Promise<Result> {
  const file = nameOf(path);
  try {
    const trace = await loadFile(path, MAX_TRACE_BYTES, (bytes) => readTrace(bytes, maze));
    const verdict = judgeTrace(trace, maze, settings);
    const { fault, summary, cause, difference, notes } = verdict;
    printNotes(notes, file);
    if (isText) printVerdict(file, verdict, maze);
    const message = fault === null ? summary : `${summary} ${cause} ${LIST_ADVICE}`;
    return { file, ok: fault === null, fault, tick: difference?.tick ?? null, message };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    printErrors(error.problems, file);
    const message = error.problems.map((problem) => problem.message).join(' ');
    return { file, ok: false, fault: 'unreadable', tick: null, message };
  }
}

function printVerdict(file: string, { fault, summary, cause, difference }: Verdict, maze: Maze): void {
  const place = difference?.actual ? `${plain(file)}:${difference.actual.line}` : plain(file);
  print(`${colours.bold(place)}: ${fault === null ? colours.green('ok') : colours.red(fault)}`);
  printWrapped(summary);
  if (difference) {
    const { tick, brain, backtrack } = difference;
    print();
    for (const line of pictureOfDifference(maze, difference)) print(`    ${line}`);
    print(`\n  Before tick ${formatNumber(tick)}, a right solution holds:`);
    print(`    m_brain      ${formatContents(brain, backtrack === undefined)}`);
    if (backtrack) print(`    m_backTrack  ${formatContents(backtrack)}`);
    print();
  }
  if (cause) printWrapped(`Likely cause: ${cause}`);
  if (fault !== null) print();
}

function printWrapped(text: string, indent = '  '): void {
  for (const [line] of text.matchAll(WRAPPED_LINE)) print(indent + line);
}

function printTable(results: readonly Result[]): void {
  const rows = results.map(({ file, fault, tick }) => [plain(file), fault ?? 'ok', String(tick ?? '')] as const);
  const width = rows.reduce((widest, [file]) => Math.max(widest, file.length), 'Trace'.length);
  print();
  for (const [file, verdict, tick] of [['Trace', 'Verdict', 'Tick'] as const, ...rows]) {
    print(`${file.padEnd(width)}  ${verdict.padEnd('neighbour-order'.length)}  ${tick}`.trimEnd());
  }
  print(`\nRight: ${formatNumber(results.filter(({ ok }) => ok).length)} of ${countOf(results.length, 'trace')}.`);
}
