import type { Point } from '../grid/point.ts';
import { decodeText, splitLines } from '../text/decode.ts';
import { quote } from '../text/plain.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { requireSizeWithinLimits } from './limits.ts';
import { EXIT, Maze, NO_CELL, WALL } from './maze.ts';

/** What the user says about a file. Each setting overrides what the file itself says. */
export interface ReadMazeOptions {
  readonly start?: Point;
  readonly exit?: Point;
  /** The symbol that is wall. */
  readonly wall?: string;
}

export interface MazeReading {
  readonly maze: Maze;
  /** A short name, such as "aquarium" or "Moving AI". */
  readonly format: string;
  /** Whatever the reader had to assume. */
  readonly notes: readonly Problem[];
}

/** @throws InputError with up to ten problems, each with its place in the text. */
export function readMaze(input: string | Uint8Array, _options: ReadMazeOptions = {}): MazeReading {
  const rows = splitLines(decodeText(input).trimEnd()).map((row) => row.trimEnd().toUpperCase());
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw new InputError('The file is empty.');
  requireSizeWithinLimits(width, rows.length);
  const tiles = new Uint8Array(width * rows.length);
  const problems: Problem[] = [];
  let start = NO_CELL;
  for (const [y, row] of rows.entries()) {
    if (row.length !== width) problems.push({ message: 'This row has another width.', line: y + 1 });
    for (let x = 0; x < width && problems.length < 10; x++) {
      const letter = row[x] ?? ' ';
      if (letter === 'X') tiles[y * width + x] = WALL;
      else if (letter === 'E') tiles[y * width + x] = EXIT;
      else if (letter === 'S' && start === NO_CELL) start = y * width + x;
      else if (letter !== ' ') problems.push({ message: `Stray ${quote(letter)}.`, line: y + 1, column: x + 1 });
    }
  }
  if (start === NO_CELL) problems.push({ message: 'There is no start.' });
  if (!tiles.includes(EXIT)) problems.push({ message: 'There is no exit.' });
  if (problems.length > 0) throw new InputError(problems.slice(0, 10));
  return { maze: new Maze({ width, height: rows.length, tiles, start }), format: 'aquarium', notes: [] };
}
