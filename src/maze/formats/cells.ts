import { InputError, type Problem } from '../../text/problem.ts';
import { borderCells } from '../border.ts';
import { readCharacterGrid } from './character-grid.ts';
import { type Legend, namedLegend } from './legend.ts';
import { isBlank, type Line } from './lines.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { findSeparator, PACKED, type Separator } from './separators.ts';
import { SPACE, type TextGrid, toGrid, unwrap } from './symbol-grid.ts';

/** The second line of a Markdown table. */
const MARKDOWN_RULE = /^(?=.*-.*\|.*-)[\s|:-]+$/;

/**
 * Reads the rows of `body`, which are among the file's `lines`. Their cells may be packed, or divided as in a
 * spreadsheet.
 */
export function readCells(body: readonly Line[], lines: readonly Line[], options: ReadMazeOptions): ParsedMaze {
  const named = namedLegend(options);
  const separator = findSeparator(body, named);
  if (separator === PACKED) return readCharacterGrid(toGrid(body, PACKED), options);

  const rows = body.filter(({ text }, y) => y !== 1 || named.has('-') || !MARKDOWN_RULE.test(text.slice(0, 200)));
  const blank = separator.hasEmptyCells && rows.find((line) => isBlank(line) && !/[,;\t]/.test(line.text));
  if (blank)
    throw new InputError([{ message: 'This line has no cells. Delete it, or fill it in.', line: blank.number }]);
  const notes: Problem[] = [{ message: `The cells are separated by ${separator.name}.` }];
  const [hasHeader, hasIndex] = findLabels(rows, separator, named);
  if (hasHeader) notes.push({ message: 'Skipped the column labels.', line: rows[0]?.number });
  if (hasIndex) notes.push({ message: 'Skipped the row labels in the first column.' });
  const isLabeled = hasHeader || hasIndex;
  let grid = toGrid(rows.slice(Number(hasHeader)), separator, isLabeled ? Number(hasIndex) : undefined);
  if (separator.hasEmptyCells && !isLabeled && !isComplete(grid)) {
    const filled = grid.codes.length;
    grid = toGrid(withEmptyRows(rows, lines, separator), separator, 0);
    if (grid.codes.length > filled) notes.push({ message: 'Kept the empty rows and columns at the edge.' });
  }
  const parsed = readCharacterGrid(grid, options);
  return { ...parsed, notes: [...notes, ...parsed.notes] };
}

/** Whether the first row and the first column are labels, as pandas and R write them. */
function findLabels(rows: readonly Line[], { cell }: Separator, named: Legend): [boolean, boolean] {
  const lastLabel = (cells: string[]): number => (cells.every((cell) => named.has(cell)) ? -1 : countsUpTo(cells));
  const [corner = '', ...top] = (rows[0]?.text.match(cell) ?? []).map(unwrap);
  // A maze can hold 0, 1, 2 by chance, but hardly 1, 2, 3, and not after a corner that is empty or holds a word.
  const hasCorner = /^ $|[a-z]{2}/i.test(corner) && top.length > 2 && lastLabel(top) > 0;
  const hasHeader = rows.length > 1 && (hasCorner || lastLabel([corner, ...top]) >= 3);
  const left = rows.slice(Number(hasHeader)).map(({ text }) => unwrap(text.slice(0, 200).match(cell)?.[0] ?? ''));
  return [hasHeader, lastLabel(left) >= (hasCorner ? 1 : 3)];
}

/** The last number, if the cells run 0, 1, 2 or V1, V2, V3 or A, B, C (from 0). Otherwise −1. */
function countsUpTo(cells: readonly string[]): number {
  const numbers = cells.map((cell) =>
    /^[a-z]$/i.test(cell) ? Number.parseInt(cell, 36) - 10 : Number(/\d+$/.exec(cell)?.[0]),
  );
  const isCount = [0, 1].some((first) => numbers.every((number, i) => number === first + i));
  return isCount ? (numbers.at(-1) ?? -1) : -1;
}

/** Empty cells around a grid are no part of it if one symbol encloses it, or if its floor is not empty cells. */
function isComplete(grid: TextGrid): boolean {
  const border = borderCells(grid).map((cell) => grid.symbols[grid.codes[cell] as number]?.toUpperCase());
  const repeated = [...grid.counts.values()].filter((count) => count > 1);
  return new Set(border).size === 1 || (!grid.codes.includes(SPACE) && repeated.length > 1);
}

/** The rows, with the rows of empty cells above and below them. */
function withEmptyRows(rows: readonly Line[], lines: readonly Line[], { cell }: Separator): Line[] {
  const [first, last] = [rows[0] as Line, rows.at(-1) as Line];
  const width = first.text.match(cell)?.length;
  const isEmptyRow = (line: Line): boolean => isBlank(line) && line.text.match(cell)?.length === width;
  const above = lines.filter(({ number }) => number < first.number);
  const below = lines.filter(({ number }) => number > last.number);
  const end = below.findIndex((line) => !isEmptyRow(line));
  const begin = above.findLastIndex((line) => !isEmptyRow(line)) + 1;
  return [...above.slice(begin), ...rows, ...below.slice(0, end < 0 ? undefined : end)];
}
