import { isPng } from '../../maze/formats/png.ts';
import { MAX_FILE_BYTES } from '../../maze/limits.ts';
import type { SymbolRoles, SymbolTable } from '../../maze/symbols.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { readFile } from '../files.ts';
import type { Jobs } from '../frame/jobs.ts';
import type { MAZE_JOBS, MazeFound, MazeResult } from './maze-job.ts';
import { askAboutSymbols } from './symbol-dialog.ts';

export const PASTED_NAME = 'pasted.txt';

/** Shows the table of a file's symbols, and reads the file by it. Gives undefined if the user closes the table. */
export type SymbolAsking = () => Promise<NamedMaze | undefined>;

export interface NamedMaze extends MazeFound {
  readonly name: string;
  /** Set if the user may want to overrule the legend. */
  readonly ask?: SymbolAsking;
}

/** An error that the user could fix by saying what the symbols mean. */
export class UnclearSymbols extends InputError {
  readonly ask: SymbolAsking;

  constructor(problems: readonly Problem[], ask: SymbolAsking) {
    super(problems);
    this.ask = ask;
  }
}

/**
 * Reads a file or pasted text, and asks the user if its wall is unclear. Undefined if the reading is canceled.
 * @throws InputError
 */
export async function findMaze(
  jobs: Jobs<typeof MAZE_JOBS>,
  source: File | string,
  isInDialog: boolean,
): Promise<NamedMaze | undefined> {
  const name = typeof source === 'string' ? PASTED_NAME : source.name;
  const content = typeof source === 'string' ? Promise.resolve(source) : readFile(source, MAX_FILE_BYTES);
  // A small PNG can hold millions of pixels.
  const size = content.then((input) => (typeof input !== 'string' && isPng(input) ? Infinity : input.length));
  const read = (symbols?: SymbolRoles): Promise<MazeResult | undefined> =>
    jobs.run(`Reading ${name}…`, size, async (api) => api.readMaze(await content, symbols));
  const askingAbout =
    (table: SymbolTable, doubts: readonly Problem[]): SymbolAsking =>
    async () => {
      const found = await askAboutSymbols({ name, table, doubts, read });
      return found && { ...found, name, ask: found.table && askingAbout(found.table, []) };
    };

  const result = await read();
  if (result === undefined) return undefined;
  const { table } = result;
  const isRefused = 'problems' in result;
  const doubts = isRefused ? result.problems : result.questions.filter(({ about }) => about === 'legend');
  const ask = table && askingAbout(table, doubts);
  if (!isRefused && doubts.length === 0) return { ...result, name, ask: table?.isGuess ? ask : undefined };
  if (ask === undefined) throw new InputError(doubts);

  // The offer of the table that goes with an error could not be reached behind a dialog.
  const isInDoubt = table?.isGuess || table?.symbols.some(({ role }) => role === undefined);
  const isWorthAsking = !isRefused || (isInDialog && isInDoubt);
  const found = isWorthAsking ? await ask() : undefined;
  if (found === undefined) throw new UnclearSymbols(doubts, ask);
  return found;
}
