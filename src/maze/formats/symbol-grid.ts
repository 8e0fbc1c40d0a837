import type { Problem } from '../../text/problem.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import type { Cell } from '../maze.ts';
import type { Line } from './lines.ts';
import { notAMaze } from './refusal.ts';
import { PACKED, type Separator } from './separators.ts';
import { sum } from './tally.ts';

type TextPlace = Pick<Problem, 'line' | 'column'>;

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
  /** Where the file has this cell. A picture has no lines and columns. */
  placeOf(x: number, y: number): TextPlace;
}

export interface TextGrid extends SymbolGrid {
  /** Each row's number of cells, without and with the blank ones at its end. */
  readonly rows: readonly { readonly length: number; readonly paddedLength: number }[];
  /** The number of blank columns that were dropped on the left. */
  readonly indent: number;
}

/**
 * Cuts the lines into cells. Blank columns on either side are dropped, unless the `firstColumn` to keep is given.
 * @throws InputError as soon as a row shows that the grid is past a limit.
 */
export function toGrid(lines: readonly Line[], separator: Separator, firstColumn?: number): TextGrid {
  const symbols = [...ASCII];
  const encode = rowEncoder(separator, symbols);
  const isBlank = (code: number): boolean => code === SPACE || code === TAB;
  const encoded = lines.map(({ text }) => {
    const codes = encode(text);
    const from = codes.findIndex((code) => !isBlank(code));
    const to = codes.findLastIndex((code) => !isBlank(code)) + 1;
    if (from >= 0) requireSizeWithinLimits(to - from, lines.length);
    return { codes, from, to };
  });

  const indents = firstColumn === undefined ? findIndents(encoded, separator) : lines.map(() => firstColumn);
  const end =
    firstColumn === undefined ? 0 : encoded.reduce((least, { codes }) => Math.min(least, codes.length), Infinity);
  const rows = encoded.map(({ codes, to }, y) => {
    const indent = indents[y] as number;
    return { cells: codes.subarray(indent, Math.max(to, end)), paddedLength: codes.length - indent };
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
    indent: firstColumn === undefined ? (indents.at(-1) as number) : 0,
    placeOf: (x, y) => placeIn(lines[y] as Line, x + (indents[y] as number), separator),
  };
}

/** `filling` is the number of spaces that were added to short rows. */
export function countSymbols(codes: Uint8Array, symbols: readonly string[], filling = 0): Map<string, number> {
  const counts = new Int32Array(256);
  for (let cell = 0; cell < codes.length; cell++) (counts[codes[cell] as number] as number)++;
  (counts[SPACE] as number) -= filling;
  const present = symbols.map((symbol, code) => [symbol, counts[code] as number] as const).filter(([, n]) => n > 0);
  return new Map(present.sort((a, b) => b[1] - a[1]));
}

/** A copy in which each code is replaced by its entry in the table. */
export function translate(codes: Uint8Array, table: Uint8Array): Uint8Array {
  const result = new Uint8Array(codes.length);
  for (let cell = 0; cell < codes.length; cell++) result[cell] = table[codes[cell] as number] as number;
  return result;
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

/** Makes a function that gives a line's codes. It adds new symbols to `symbols`. */
function rowEncoder(separator: Separator, symbols: string[]): (text: string) => Uint8Array {
  const utf8 = new TextEncoder();
  const known = new Map<string, number>();
  const learn = (cell: string): number => {
    const symbol = separator === PACKED ? cell.replace(/\s/, ' ') : unwrap(cell);
    const code = symbols.includes(symbol) ? symbols.indexOf(symbol) : symbols.push(symbol) - 1;
    if (code > 0xff) throw notAMaze();
    known.set(cell, code);
    return code;
  };
  return (text) => {
    const bytes = separator === PACKED ? utf8.encode(text) : undefined;
    // Only ASCII takes a byte a character, and then the bytes are the codes.
    if (bytes?.length === text.length) return bytes;
    return new Uint8Array((text.match(separator.cell) ?? []).map((cell) => known.get(cell) ?? learn(cell)));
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
function findIndents(rows: readonly { codes: Uint8Array; from: number; to: number }[], separator: Separator): number[] {
  const [first, ...rest] = rows.filter(({ from }) => from >= 0);
  if (first === undefined) return rows.map(() => 0);
  const below = rest.reduce((least, { from }) => Math.min(least, from), rest[0]?.from ?? first.from);
  // Copying a block of text often loses the indentation of its first line.
  const last = rest.length > 1 ? rest.at(-1) : undefined;
  const isFirstTrimmed =
    first.from === 0 &&
    first.to > 2 &&
    last?.from === below &&
    last.to === first.to + below &&
    last.codes[below] === first.codes[0];
  const indent = isFirstTrimmed ? below : Math.min(below, first.from);
  // In plain text, blank columns are floor unless most rows begin right after them.
  const isMargin = separator.hasEmptyCells || rest.filter(({ from }) => from === indent).length * 2 >= rest.length;
  return rows.map((row) => (isMargin && !(isFirstTrimmed && row === first) ? indent : 0));
}

function placeIn({ text, number, offset = 0 }: Line, x: number, separator: Separator): TextPlace {
  let passed = 0;
  for (const match of text.matchAll(separator.cell)) {
    if (passed++ === x) return { line: number, column: offset + match.index + Math.max(0, match[0].search(/\S/)) + 1 };
  }
  return { line: number, column: offset + text.length + 1 };
}
