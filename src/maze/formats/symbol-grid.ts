import type { Problem } from '../../text/problem.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import type { Cell } from '../maze.ts';
import { countBytes } from './bytes.ts';
import type { Line } from './lines.ts';
import { isWallLike } from './open-edges.ts';
import { notAMaze } from './refusal.ts';
import { PACKED, type Separator } from './separators.ts';
import { sum } from './tally.ts';

export type TextPlace = Required<Pick<Problem, 'line' | 'column'>>;

export const SPACE = 0x20;
const TAB = 0x09;
const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

/** A rectangle of symbols whose meaning is not yet known. Each has a code of one byte, and ASCII is its own code. */
export interface SymbolGrid {
  readonly width: number;
  readonly height: number;
  /** The code of each cell. Short rows are filled up with spaces. */
  readonly codes: Uint8Array;
  /** The symbol of each code. */
  readonly symbols: readonly string[];
  /** How often each symbol occurs, the commonest first. The filling does not count. */
  readonly counts: ReadonlyMap<string, number>;
  /** Where the file has this cell. */
  placeOf(x: number, y: number): TextPlace;
}

export interface TextGrid extends SymbolGrid {
  /** Each row's number of cells, without and with the blank ones at its end. */
  readonly rows: readonly { readonly length: number; readonly paddedLength: number }[];
  /** The number of blank columns that were dropped on the left. */
  readonly indent: number;
}

/** Cuts the lines into cells. @throws InputError as soon as a row shows that the grid is past a limit. */
export function toGrid(lines: readonly Line[], separator: Separator): TextGrid {
  const symbols = [...ASCII];
  const encode = rowEncoder(separator, symbols);
  const isBlank = (code: number): boolean => code === SPACE || code === TAB;
  // One buffer for all rows, since thousands of small ones are slow to make.
  const buffer = new Uint8Array(sum(lines.map(({ text }) => text.length + 1)));
  let used = 0;
  const encoded = lines.map(({ text }) => {
    const codes = buffer.subarray(used, used + encode(text, buffer.subarray(used, used + text.length + 1)));
    used += codes.length;
    const from = codes.findIndex((code) => !isBlank(code));
    const to = codes.findLastIndex((code) => !isBlank(code)) + 1;
    if (from >= 0) requireSizeWithinLimits(to - from, lines.length);
    return { codes, from, to };
  });

  const indents = findIndents(encoded, separator);
  const openEnd = separator.hasEmptyCells ? findOpenEnd(encoded) : 0;
  const rows = encoded.map(({ codes, to }, y) => {
    const indent = indents[y] as number;
    return { cells: codes.subarray(indent, Math.max(to, openEnd)), paddedLength: codes.length - indent };
  });
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  if (width === 0) throw notAMaze();
  requireSizeWithinLimits(width, rows.length);
  const codes = new Uint8Array(width * rows.length).fill(SPACE);
  for (const [y, { cells }] of rows.entries()) codes.set(cells, y * width);
  return {
    width,
    height: rows.length,
    codes,
    symbols,
    counts: countSymbols(codes, symbols, sum(rows.map(({ cells }) => width - cells.length))),
    rows: rows.map(({ cells, paddedLength }) => ({ length: cells.length, paddedLength })),
    indent: indents.at(-1) as number,
    placeOf: (x, y) => placeIn(lines[y] as Line, x + (indents[y] as number), separator),
  };
}

/** `filling` is the number of spaces that were added to short rows. */
export function countSymbols(codes: Uint8Array, symbols: readonly string[], filling = 0): Map<string, number> {
  const counts = countBytes(codes);
  (counts[SPACE] as number) -= filling;
  const present = symbols.map((symbol, code) => [symbol, counts[code] as number] as const).filter(([, n]) => n > 0);
  return new Map(present.sort((a, b) => b[1] - a[1]));
}

/** The first cells that hold this symbol, in reading order. */
export function findSymbol(grid: SymbolGrid, symbol: string, most: number): Cell[] {
  const cells: Cell[] = [];
  const code = grid.symbols.indexOf(symbol);
  const wanted = Math.min(most, grid.counts.get(symbol) ?? 0);
  while (cells.length < wanted) cells.push(grid.codes.indexOf(code, (cells.at(-1) ?? -1) + 1));
  return cells;
}

export function placeOfCell(grid: SymbolGrid, cell: Cell): TextPlace {
  return grid.placeOf(cell % grid.width, Math.floor(cell / grid.width));
}

/** Makes a function that writes a line's codes and returns their number. It adds new symbols to `symbols`. */
function rowEncoder(separator: Separator, symbols: string[]): (text: string, codes: Uint8Array) => number {
  const utf8 = new TextEncoder();
  const known = new Map<string, number>();
  const learn = (cell: string): number => {
    const symbol = separator === PACKED ? cell.replace(/\s/, ' ') : unwrap(cell);
    const code = symbols.includes(symbol) ? symbols.indexOf(symbol) : symbols.push(symbol) - 1;
    if (code > 0xff) throw notAMaze();
    known.set(cell, code);
    return code;
  };
  return (text, codes) => {
    if (separator === PACKED) {
      const { read, written } = utf8.encodeInto(text, codes);
      // Only ASCII takes a byte a character, and then the bytes are the codes.
      if (read === text.length && written === read) return written;
    }
    const cells = text.match(separator.cell) ?? [];
    for (let x = 0; x < cells.length; x++) codes[x] = known.get(cells[x] as string) ?? learn(cells[x] as string);
    return cells.length;
  };
}

/** A spreadsheet's cell without its padding, quotes and idle decimals. */
export function unwrap(cell: string): string {
  const symbol = cell
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .trim();
  return /^-?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(symbol) ? String(Number(symbol.replace(',', '.'))) : symbol || ' ';
}

/** How many cells to drop from the front of each row. `from` is −1 in a blank row. */
function findIndents(rows: readonly { from: number; to: number }[], separator: Separator): number[] {
  const [first, ...rest] = rows.filter(({ from }) => from >= 0);
  if (first === undefined) return rows.map(() => 0);
  const below = rest.reduce((least, { from }) => Math.min(least, from), rest[0]?.from ?? first.from);
  // Copying a block of text often loses the indentation of its first line.
  const last = rest.length > 1 ? rest.at(-1) : undefined;
  const isFirstTrimmed = first.from === 0 && first.to > 2 && last?.from === below && last.to === first.to + below;
  const indent = isFirstTrimmed ? below : Math.min(below, first.from);
  // Unless a wall runs down beside them, the blank columns are floor.
  const beside = (some: typeof rows): number => some.filter(({ from }) => from === indent).length;
  const isMargin = separator.hasEmptyCells ? isWallLike(beside(rows), rows.length) : beside(rest) * 2 >= rest.length;
  return rows.map((row) => (isMargin && !(isFirstTrimmed && row === first) ? indent : 0));
}

/** Where the rows of a spreadsheet end, if its last columns are empty and no wall runs down beside them. Else 0. */
function findOpenEnd(rows: readonly { codes: Uint8Array; to: number }[]): number {
  const end = rows.reduce((widest, { to }) => Math.max(widest, to), 0);
  if (isWallLike(rows.filter(({ to }) => to === end).length, rows.length)) return 0;
  const written = rows.reduce((shortest, { codes }) => Math.min(shortest, codes.length), Number.POSITIVE_INFINITY);
  return written > end ? written : 0;
}

function placeIn({ text, number, offset = 0 }: Line, x: number, separator: Separator): TextPlace {
  let passed = 0;
  for (const match of text.matchAll(separator.cell)) {
    if (passed++ === x) return { line: number, column: offset + match.index + Math.max(0, match[0].search(/\S/)) + 1 };
  }
  return { line: number, column: offset + text.length + 1 };
}
