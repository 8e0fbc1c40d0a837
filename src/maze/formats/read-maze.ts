import { decodeText } from '../../text/decode.ts';
import { type Problem, tooLarge } from '../../text/problem.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { EXIT, Maze, NO_CELL } from '../maze.ts';
import { nameSymbol, type SymbolTable } from '../symbols.ts';
import { type Question, UnsettledMazeError } from '../unsettled.ts';
import { requireArguments } from './arguments.ts';
import { placeEnds } from './ends.ts';
import { symbolNamed } from './legend.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { isPng, readPng } from './png.ts';
import { readStrictAquarium } from './strict-aquarium.ts';
import { readText } from './text.ts';

export type { ReadMazeOptions };

export interface MazeReading {
  readonly maze: Maze;
  /** A short name, such as "aquarium" or "Moving AI". */
  readonly format: string;
  /** Whatever the reader had to assume. A clean aquarium file has none. */
  readonly notes: readonly Problem[];
}

/**
 * Reads a maze in any of the known formats, going by its content.
 * @throws InputError with up to ten problems, each with its line and column where it has one.
 */
export function readMaze(input: string | Uint8Array, options: ReadMazeOptions = {}): MazeReading {
  const { maze, format, notes } = readMazeAndSymbols(input, options);
  return { maze, format, notes };
}

/** @internal The same, for those who let the user overrule the legend. Not every file has a table. */
export function readMazeAndSymbols(
  input: string | Uint8Array,
  options: ReadMazeOptions = {},
): MazeReading & { readonly table?: SymbolTable } {
  requireArguments(input, options);
  if (input.length > MAX_FILE_BYTES) throw tooLarge('file', MAX_FILE_BYTES);
  const parsed = recognise(input, options);
  const { draft, format, table, legendQuestion, notes: assumed } = placeEnds(parsed, options);
  const notes = [...assumed, ...describeUnused(parsed, options)];

  const questions: Question[] = legendQuestion === undefined ? [] : [legendQuestion];
  if (draft.start === NO_CELL) questions.push({ about: 'start', message: 'The maze has no start.' });
  if (draft.tiles.lastIndexOf(EXIT) < 0) questions.push({ about: 'exit', message: 'The maze has no exit.' });
  if (questions.length > 0) throw new UnsettledMazeError(questions, { draft, format, notes, table });
  return { maze: new Maze(draft), format, notes, table };
}

function recognise(input: string | Uint8Array, options: ReadMazeOptions): ParsedMaze {
  if (typeof input === 'string') return readText(decodeText(input), options);
  if (isPng(input)) return readPng(input);
  const strict = (options.wall ?? options.symbols) === undefined ? readStrictAquarium(input) : undefined;
  return strict ?? readText(decodeText(input), options);
}

function describeUnused({ format, table }: ParsedMaze, { wall, symbols = {} }: ReadMazeOptions): Problem[] {
  const isFound = (name: string): boolean =>
    table?.symbols.some(({ symbol }) => symbol.toUpperCase() === name.toUpperCase()) ?? false;
  const messages = Object.keys(symbols)
    .map(symbolNamed)
    .filter((name) => !isFound(name))
    .map((name) => `Ignored the meaning given to ${nameSymbol(name)}, because the maze has no such symbol.`);
  if (wall !== undefined && (format === 'PNG' || format === 'thin walls')) {
    messages.push('Ignored the wall symbol that was given, because this format has none.');
  }
  return messages.map((message) => ({ message }));
}
