import type { Problem } from '../../text/problem.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import type { Cell } from '../maze.ts';
import type { Line } from './lines.ts';
import { notAMaze } from './refusal.ts';
import { PACKED, type Separator } from './separators.ts';

export type Place = Required<Pick<Problem, 'line' | 'column'>>;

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
  placeOf(x: number, y: number): Place;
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
  const encoded = lines.map(({ text }) => {
    const codes = encode(text);
    const from = codes.findIndex((code) => !isBlank(code));
    const to = codes.findLastIndex((code) => !isBlank(code)) + 1;
    if (from >= 0) requireSizeWithinLimits(to - from, lines.length);
    return { codes, from, to };
  });

  const indents = findIndents(encoded);
  const rows = encoded.map(({ codes, to }, y) => {
    const indent = indents[y] as number;
    return { cells: codes.subarray(indent, to), paddedLength: codes.length - indent };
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
    counts: countSymbols(
      rows.map(({ cells }) => cells),
      symbols,
    ),
    rows: rows.map(({ cells, paddedLength }) => ({ length: cells.length, paddedLength })),
    indent: indents.at(-1) as number,
    placeOf: (x, y) => placeIn(lines[y] as Line, x + (indents[y] as number), separator),
  };
}

export function countSymbols(rows: readonly Uint8Array[], symbols: readonly string[]): Map<string, number> {
  const counts = new Int32Array(256);
  for (const row of rows) addCounts(row, counts);
  const present = symbols.map((symbol, code) => [symbol, counts[code] as number] as const).filter(([, n]) => n > 0);
  return new Map(present.sort((a, b) => b[1] - a[1]));
}

/** The first cells that hold this symbol, in reading order. */
export function findSymbol(grid: SymbolGrid, symbol: string, most: number): Cell[] {
  const cells: Cell[] = [];
  if (!grid.counts.has(symbol)) return cells;
  const code = grid.symbols.indexOf(symbol);
  for (let cell = grid.codes.indexOf(code); cell >= 0 && cells.length < most; ) {
    cells.push(cell);
    cell = grid.codes.indexOf(code, cell + 1);
  }
  return cells;
}

export function placeOfCell(grid: SymbolGrid, cell: Cell): Place {
  return grid.placeOf(cell % grid.width, Math.floor(cell / grid.width));
}

function addCounts(row: Uint8Array, counts: Int32Array): void {
  for (let x = 0; x < row.length; x++) (counts[row[x] as number] as number)++;
}

/** Turns a line into codes, adding to `symbols` those that are new. */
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
    if (separator === PACKED) {
      const codes = new Uint8Array(text.length);
      // Only ASCII fits in a byte a character, and then the bytes are the codes.
      if (utf8.encodeInto(text, codes).read === text.length) return codes;
    }
    const cells = text.match(separator.cell) ?? [];
    const codes = new Uint8Array(cells.length);
    for (let x = 0; x < cells.length; x++) codes[x] = known.get(cells[x] as string) ?? learn(cells[x] as string);
    return codes;
  };
}

/** A spreadsheet's cell without its padding, quotes and idle decimals. */
function unwrap(cell: string): string {
  const symbol = cell
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .trim();
  return /^-?\d+[.,]\d*(e[+-]?\d+)?$/.test(symbol) ? String(Number(symbol.replace(',', '.'))) : symbol || ' ';
}

/** How many cells to drop from the front of each row. `from` is −1 in a blank row. */
function findIndents(rows: readonly { from: number; to: number }[]): number[] {
  const [first, ...rest] = rows.filter(({ from }) => from >= 0);
  if (first === undefined) return rows.map(() => 0);
  const below = rest.reduce((least, { from }) => Math.min(least, from), rest[0]?.from ?? first.from);
  // Copying a block of text often loses the indentation of its first line.
  const isFirstTrimmed = first.from === 0 && rest.length > 1 && rest.at(-1)?.to === first.to + below;
  const indent = isFirstTrimmed ? below : Math.min(below, first.from);
  // Unless a wall runs down beside them, the blank columns are floor.
  const isMargin = rest.filter(({ from }) => from === indent).length * 2 >= rest.length;
  return rows.map((row) => (isMargin && !(isFirstTrimmed && row === first) ? indent : 0));
}

function placeIn({ text, number }: Line, x: number, separator: Separator): Place {
  let passed = 0;
  for (const match of text.matchAll(separator.cell)) {
    if (passed++ === x) return { line: number, column: match.index + Math.max(0, match[0].search(/\S/)) + 1 };
  }
  return { line: number, column: text.length + 1 };
}
