import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { writeMaze } from '../../src/maze/write-maze.ts';
import { InputError } from '../../src/text/problem.ts';

export const lines = (...rows) => `${rows.join('\n')}\n`;

/** The maze that the input holds, as rows of the aquarium format. */
export const drawn = (input, options) => rowsOf(readMaze(input, options).maze);

export const rowsOf = (draft) => writeMaze(draft).slice(0, -1).split('\n');

export const notesOf = (input, options) =>
  readMaze(input, options)
    .notes.map((note) => note.message)
    .join('\n');

export function failure(input, options) {
  try {
    readMaze(input, options);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error(`It was read as a maze:\n${drawn(input, options).join('\n')}`);
}

/** Where the errors are, as `line:column`. */
export const placesOf = (input, options) =>
  failure(input, options).problems.map(({ line, column }) => [line, column].filter(Boolean).join(':'));
