import { decodeText } from '../../text/decode.ts';
import { type Problem, tooLarge } from '../../text/problem.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { EXIT, Maze, NO_CELL } from '../maze.ts';
import { type Question, UnsettledMazeError } from '../unsettled.ts';
import { placeEnds } from './ends.ts';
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
  if (input.length > MAX_FILE_BYTES) throw tooLarge('file', MAX_FILE_BYTES);
  const parsed = recognise(input, options);
  const { draft, format, notes: assumed, legendQuestion } = placeEnds(parsed, options);
  const notes = [...assumed];
  if (options.wall !== undefined && (format === 'PNG' || format === 'thin walls')) {
    notes.push({ message: 'Ignored the wall symbol that was given, because this format has none.' });
  }

  const questions: Question[] = legendQuestion === undefined ? [] : [legendQuestion];
  if (draft.start === NO_CELL) questions.push({ about: 'start', message: 'The maze has no start.' });
  if (draft.tiles.lastIndexOf(EXIT) < 0) questions.push({ about: 'exit', message: 'The maze has no exit.' });
  if (questions.length > 0) throw new UnsettledMazeError(questions, draft, format, notes);
  return { maze: new Maze(draft), format, notes };
}

function recognise(input: string | Uint8Array, options: ReadMazeOptions): ParsedMaze {
  if (typeof input !== 'string') {
    if (isPng(input)) return readPng(input);
    const draft = options.wall === undefined ? readStrictAquarium(input) : undefined;
    if (draft !== undefined) return { draft, format: 'aquarium', notes: [] };
  }
  return readText(decodeText(input), options);
}
