import { formatPoint, type Point } from '../../grid/point.ts';
import { countOf } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { withAdvice } from '../ambiguous.ts';
import { borderCells } from '../border.ts';
import { type Cell, EXIT, exitsIn, type MazeDraft, NO_CELL, OPEN, tidyKelp, WALL } from '../maze.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { refuseIfAny } from './refusal.ts';

interface Guess {
  readonly start: Cell;
  readonly exit: Cell;
  readonly source: string;
}

/** The note on guessed ends is marked, so that whoever changes the walls knows to guess again. */
interface EndsNote extends Problem {
  readonly isOnEnds?: true;
}

/** Whether the reading that gave these notes had to guess the start and the exit. */
export function hasGuessedEnds(notes: readonly EndsNote[]): boolean {
  return notes.some(({ isOnEnds }) => isOnEnds);
}

/** The maze with the user's ends, or for want of any markers with guessed ones. */
export function placeEnds(parsed: ParsedMaze, options: ReadMazeOptions): ParsedMaze {
  const { draft, unmarkedEnds } = parsed;
  const { width } = draft;
  let { tiles } = draft;
  const notes: EndsNote[] = [...parsed.notes];
  const faults = [...checkEnd(draft, 'start', options.start), ...checkEnd(draft, 'exit', options.exit)];
  if (faults.length > 0 && parsed.legendQuestion !== undefined) faults.push(withAdvice(parsed.legendQuestion));
  refuseIfAny(faults, parsed.legendQuestion && parsed.table);
  let [start, exit] = [options.start, options.exit].map((point) => point && point.y * width + point.x);

  const isUnmarked = draft.start === NO_CELL && !tiles.includes(EXIT);
  const guess = isUnmarked && unmarkedEnds !== undefined ? guessEnds(draft, unmarkedEnds) : undefined;
  if (guess !== undefined && (start === undefined || exit === undefined)) {
    // Whoever starts at the usual exit means to go the other way.
    const isReversed = start === guess.exit || exit === guess.start;
    start ??= isReversed ? guess.exit : guess.start;
    exit ??= isReversed ? guess.start : guess.exit;
    const [from, to] = [start, exit].map((cell) => formatPoint({ x: cell % width, y: Math.floor(cell / width) }));
    notes.push({
      message: `No start or exit is marked. Based on ${guess.source}, the start is ${from} and the exit is ${to}.`,
      isOnEnds: true,
    });
  }
  if (exit !== undefined) {
    tiles = tiles.slice();
    for (const cell of exitsIn(tiles)) tiles[cell] = OPEN;
    tiles[exit] = EXIT;
  }
  return { ...parsed, draft: tidyKelp({ ...draft, tiles, start: start ?? draft.start }), notes };
}

function checkEnd({ width, height, tiles }: MazeDraft, end: string, point: Point | undefined): Problem[] {
  if (point === undefined) return [];
  const { x, y } = point;
  const subject = `The ${end} ${formatPoint(point)}`;
  if (!(Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && y >= 0 && y < height)) {
    const size = `${countOf(width, 'column')} and ${countOf(height, 'row')}`;
    return [{ message: `${subject} is outside the maze, which has ${size}, counted from 0.` }];
  }
  return tiles[y * width + x] === WALL
    ? [{ message: `${subject} is on a wall. x is the column and y the row, from 0 at the top left.` }]
    : [];
}

function guessEnds(draft: MazeDraft, first: 'openings' | 'corners'): Guess | undefined {
  const { tiles } = draft;
  const between = (cells: readonly Cell[] | undefined, source: string): Guess | undefined =>
    cells?.length === 2 ? { start: cells[0] as Cell, exit: cells[1] as Cell, source } : undefined;
  const open = [...new Set([0, tiles.length - 1])].filter((cell) => tiles[cell] !== WALL);
  const corners = between(open, 'the top-left and bottom-right corners');
  const openings = between(openingsOf(draft), 'the two openings in the border');
  if (first === 'corners') return corners ?? openings;
  const gaps = openCellsOnBorder(draft).length;
  // Where floor rings the walls, the way between the corners would only go around the outside.
  if (gaps === borderCells(draft).length && tiles.includes(WALL)) return undefined;
  return gaps === 2 ? openings : (corners ?? openings);
}

export function openCellsOnBorder(draft: MazeDraft): Cell[] {
  return borderCells(draft).filter((cell) => draft.tiles[cell] === OPEN && cell !== draft.start);
}

/** The gaps in the border that hold no end, a cell for each. Undefined if there is too little wall to speak of gaps. */
export function openingsOf(draft: MazeDraft): Cell[] | undefined {
  const { width } = draft;
  const open = openCellsOnBorder(draft);
  if (open.length <= 2) return open;
  if (open.length * 4 > borderCells(draft).length) return undefined;
  // An opening several cells wide counts once, by the cell that has no open one before or above it.
  const isOpen = new Set(open);
  return open.filter((cell) => !isOpen.has(cell - width) && !(cell % width > 0 && isOpen.has(cell - 1)));
}
