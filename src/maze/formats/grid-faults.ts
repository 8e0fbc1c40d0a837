import { countOf } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { nameSymbol } from '../symbols.ts';
import { type Legend, roleIn } from './legend.ts';
import type { ReadMazeOptions } from './parsed-maze.ts';
import { MAX_PROBLEMS } from './refusal.ts';
import { findSymbol, placeOfCell, type SymbolGrid, type TextGrid } from './symbol-grid.ts';

export function straysOf(grid: SymbolGrid, legend: Legend): string[] {
  return [...grid.counts.keys()].filter((symbol) => !roleIn(legend, symbol));
}

/** The symbols that the legend does not explain, and starts after the first. `meaning` says what was expected. */
export function findSymbolFaults(
  grid: SymbolGrid,
  legend: Legend,
  meaning: string,
  options: ReadMazeOptions,
): Problem[] {
  const strays = straysOf(grid, legend)
    .flatMap((symbol) => findSymbol(grid, symbol, MAX_PROBLEMS).map((cell) => ({ symbol, cell })))
    .sort((a, b) => a.cell - b.cell)
    .slice(0, MAX_PROBLEMS)
    .map(({ symbol, cell }) => ({ message: `Stray ${nameSymbol(symbol)}: ${meaning}.`, ...placeOfCell(grid, cell) }));
  return options.start === undefined ? [...strays, ...findExtraStarts(grid, legend)] : strays;
}

function findExtraStarts(grid: SymbolGrid, legend: Legend): Problem[] {
  const cells = legend.start.flatMap((symbol) => findSymbol(grid, symbol, MAX_PROBLEMS + 1)).sort((a, b) => a - b);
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
