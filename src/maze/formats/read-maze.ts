import { decodeText } from '../../text/decode.ts';
import { type Problem, tooLarge } from '../../text/problem.ts';
import { AmbiguousMazeError, askForEnds } from '../ambiguous.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { Maze } from '../maze.ts';
import { nameSymbol, type SymbolTable } from '../symbols.ts';
import { requireArguments } from './arguments.ts';
import { placeEnds } from './ends.ts';
import { namedLegend } from './legend.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { isPng, readPng } from './png.ts';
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

/** @internal The same, for those who let the user overrule the legend. */
export function readMazeAndSymbols(
  input: string | Uint8Array,
  options: ReadMazeOptions = {},
): MazeReading & { readonly table?: SymbolTable } {
  requireArguments(input, options);
  if (input.length > MAX_FILE_BYTES) throw tooLarge('file', MAX_FILE_BYTES);
  const parsed =
    typeof input !== 'string' && isPng(input) ? readPng(input, options) : readText(decodeText(input), options);
  const { draft, format, table, legendQuestion, notes: assumed } = placeEnds(parsed, options);
  const notes = [...assumed, ...describeUnused(parsed, options)];

  const questions = [...(legendQuestion ? [legendQuestion] : []), ...askForEnds(draft)];
  if (questions.length > 0) throw new AmbiguousMazeError(questions, { draft, format, notes, table });
  return { maze: new Maze(draft), format, notes, table };
}

function describeUnused({ table }: ParsedMaze, options: ReadMazeOptions): Problem[] {
  return [...namedLegend(options).keys()]
    .filter((name) => !table?.symbols.some(({ symbol }) => symbol.toUpperCase() === name.toUpperCase()))
    .map((name) => ({
      message: `Ignored the meaning given to ${nameSymbol(name)}, because the maze has no such symbol.`,
    }));
}
