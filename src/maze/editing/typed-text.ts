import { InputError, orInputError, type Problem } from '../../text/problem.ts';
import { AmbiguousMazeError } from '../ambiguous.ts';
import { readMaze } from '../formats/read-maze.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import { EXIT, MAX_COST, type MazeDraft, NO_CELL, plainWater, tidyKelp, WALL, WATER_COST } from '../maze.ts';

/** What the user has typed, which is kept as it is until the picture is edited. */
export interface TypedText {
  readonly text: string;
  readonly errors: readonly Problem[];
  readonly notes: readonly Problem[];
}

export interface TypedReading {
  readonly typed: TypedText;
  /** Missing only if the text is past the limits. */
  readonly draft?: MazeDraft;
  readonly legendQuestion?: string;
}

const [X, S, E] = [...'xse'].map((letter) => letter.charCodeAt(0));
const ZERO = '0'.charCodeAt(0);
const LOWER_CASE_BIT = 0x20;

/** Reads text that is still being typed. Even with errors in it, there is a picture to show. */
export function readTyped(text: string): TypedReading {
  const rows = rowsOf(text);
  try {
    // The reader would take an open edge for a margin, and refuse a draft that lacks an end.
    if (isPlainGrid(text, rows)) return { typed: { text, errors: [], notes: [] }, draft: letterForLetter(rows) };
    const { maze, notes } = readMaze(text);
    return { typed: { text, errors: [], notes }, draft: maze };
  } catch (error) {
    if (error instanceof AmbiguousMazeError) {
      const legendQuestion = error.questions.find(({ about }) => about === 'legend')?.message;
      return { typed: { text, errors: [], notes: error.notes }, draft: error.draft, legendQuestion };
    }
    if (!(error instanceof InputError)) throw error;
    const draft = orInputError(() => letterForLetter(rows));
    return {
      typed: { text, errors: error.problems, notes: [] },
      draft: draft instanceof InputError ? undefined : draft,
    };
  }
}

function rowsOf(text: string): string[] {
  const rows = text.split('\n');
  while (rows.at(-1) === '') rows.pop();
  return rows;
}

function isPlainGrid(text: string, rows: readonly string[]): boolean {
  const isRectangle = rows.length > 0 && rows.every(({ length }) => length === rows[0]?.length);
  // The picture never writes a 1, so with no X beside it that is a number grid's wall.
  const strays = /X/i.test(text) ? /[^XSE1-9 \n]/i : /[^SE2-9 \n]/i;
  return isRectangle && !strays.test(text) && !/S[^S]*S/i.test(text);
}

/** A cell for each character. Strays, later starts and whatever a short row lacks are water. */
function letterForLetter(rows: readonly string[]): MazeDraft {
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 1);
  const height = Math.max(1, rows.length);
  requireSizeWithinLimits(width, height);
  const tiles = new Uint8Array(width * height);
  const costs = plainWater(tiles.length);
  let start = NO_CELL;
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const letter = row.charCodeAt(x) | LOWER_CASE_BIT;
      const digit = row.charCodeAt(x) - ZERO;
      if (digit > WATER_COST && digit <= MAX_COST) costs[y * width + x] = digit;
      else if (letter === X) tiles[y * width + x] = WALL;
      else if (letter === E) tiles[y * width + x] = EXIT;
      else if (letter === S && start === NO_CELL) start = y * width + x;
    }
  }
  return tidyKelp({ width, height, tiles, start, costs });
}
