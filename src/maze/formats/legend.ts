import { countOf, quote } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { EXIT, type MazeDraft, NO_CELL, OPEN, WALL } from '../maze.ts';
import { translateBytes } from './bytes.ts';
import { MAX_PROBLEMS, notAMaze } from './refusal.ts';
import { borderSymbol, findSymbol, placeOfCell, type SymbolGrid, type TextGrid } from './symbol-grid.ts';
import { sum } from './tally.ts';

/** What the symbols of a grid mean. */
export interface Legend {
  readonly walls: readonly string[];
  readonly floors: readonly string[];
  readonly starts: readonly string[];
  readonly exits: readonly string[];
}

export function toDraft(grid: SymbolGrid, { walls, starts, exits }: Legend): MazeDraft {
  const tileOf = Uint8Array.from(grid.symbols, (symbol) => {
    if (walls.includes(symbol)) return WALL;
    return exits.includes(symbol) ? EXIT : OPEN;
  });
  const [start = NO_CELL] = starts.flatMap((symbol) => findSymbol(grid, symbol, 1));
  return { width: grid.width, height: grid.height, tiles: translateBytes(grid.codes, tileOf), start };
}

/**
 * The symbols that the legend does not explain. `meaning` tells the user what was expected.
 * @throws InputError if there are so many that this is no maze at all.
 */
export function findStrays(grid: SymbolGrid, legend: Legend, meaning: string): Problem[] {
  const known = Object.values(legend).flat();
  const strays = [...grid.counts.keys()].filter((symbol) => !known.includes(symbol));
  const total = (symbols: string[]): number => sum(symbols.map((symbol) => grid.counts.get(symbol) ?? 0));
  const share = total(strays) / total([...grid.counts.keys()].filter((symbol) => symbol !== ' '));
  const isMany = strays.length > 4 || total(strays) > 2 * MAX_PROBLEMS;
  if (strays.length > 2 && share > (isMany ? 0.15 : 0.35) && !legend.walls.includes(borderSymbol(grid) ?? '')) {
    throw notAMaze();
  }
  return strays
    .flatMap((symbol) => findSymbol(grid, symbol, MAX_PROBLEMS).map((cell) => ({ symbol, cell })))
    .sort((a, b) => a.cell - b.cell)
    .slice(0, MAX_PROBLEMS)
    .map(({ symbol, cell }) => ({ message: `Stray ${nameOf(symbol)}: ${meaning}.`, ...placeOfCell(grid, cell) }));
}

export function findExtraStarts(grid: SymbolGrid, { starts }: Legend): Problem[] {
  const cells = starts.flatMap((symbol) => findSymbol(grid, symbol, MAX_PROBLEMS + 1)).sort((a, b) => a - b);
  const [first, ...extra] = cells.map((cell) => placeOfCell(grid, cell));
  const message = `Another start: there is already one at line ${first?.line}, column ${first?.column}.`;
  return extra.map((place) => ({ message, ...place }));
}

/** The rows that are not `width` cells wide. Spaces at the end of a row may make up its width. */
export function findUnevenRows(grid: TextGrid, width: number, isFloorBlank: boolean): Problem[] {
  return grid.rows
    .map(({ length, paddedLength }, y) => ({
      y,
      length: isFloorBlank && length <= width && paddedLength >= width ? width : length,
    }))
    .filter(({ length }) => length !== width)
    .slice(0, MAX_PROBLEMS)
    .map(({ length, y }) => ({
      message: `This row is ${length === 0 ? 'empty' : `${countOf(length, 'cell')} wide`}, but the maze is ${width} wide.`,
      ...grid.placeOf(Math.min(length, width), y),
    }));
}

/** A symbol as a message shows it, even one that cannot be seen. */
export function nameOf(symbol: string): string {
  if (symbol === ' ') return 'space';
  if (symbol === '\t') return 'tab';
  if (!/^[\p{C}\p{M}]$/u.test(symbol)) return quote(symbol);
  return `character U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}
