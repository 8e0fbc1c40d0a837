import { countOf } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { nameSymbol } from '../symbols.ts';
import { type Legend, symbolsFor } from './legend.ts';
import type { ReadMazeOptions } from './parsed-maze.ts';
import { MAX_PROBLEMS } from './refusal.ts';
import { findSymbol, placeOfCell, type SymbolGrid, type TextGrid } from './symbol-grid.ts';
import { tally } from './tally.ts';

export function straysOf(grid: SymbolGrid, legend: Legend): string[] {
  return [...grid.counts.keys()].filter((symbol) => !legend.has(symbol));
}

/** The symbols that the legend does not explain, and starts after the first. `meaning` says what was expected. */
export function findSymbolProblems(
  grid: SymbolGrid,
  legend: Legend,
  meaning: string,
  options: ReadMazeOptions,
): Problem[] {
  const strays = straysOf(grid, legend).flatMap((symbol) => {
    const message = `Unexpected ${nameSymbol(symbol)}: ${meaning}.`;
    return findSymbol(grid, symbol, MAX_PROBLEMS).map((cell) => ({ message, ...placeOfCell(grid, cell) }));
  });
  return options.start === undefined ? [...strays, ...findExtraStarts(grid, legend)] : strays;
}

function findExtraStarts(grid: SymbolGrid, legend: Legend): Problem[] {
  const cells = symbolsFor(legend, 'start')
    .flatMap((symbol) => findSymbol(grid, symbol, MAX_PROBLEMS + 1))
    .sort((a, b) => a - b);
  const [first, ...extra] = cells.map((cell) => placeOfCell(grid, cell));
  const message = first?.line
    ? `This is a second start. The first is at line ${first.line}, column ${first.column}.`
    : 'The start covers several cells. Set its color to mean floor, and then place the start yourself.';
  return extra.map((place) => ({ message, ...place }));
}

/** The rows that are not `width` cells wide. Spaces at the end of a row may make up its width. */
export function findUnevenRows(grid: TextGrid, isFloorBlank: boolean, width = intendedWidth(grid)): Problem[] {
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

/** The width that leaves the fewest rows at fault. */
function intendedWidth({ rows, width: widest }: TextGrid): number {
  const lengths = rows.map(({ length }) => length);
  const [top = widest] = lengths;
  const commonest = tally(lengths.filter((length) => length > 0))[0]?.[0] ?? widest;
  const candidates = top === lengths.at(-1) ? [top, commonest] : [commonest, top, widest];
  const fits = (width: number): number =>
    rows.filter(({ length, paddedLength }) => length <= width && width <= paddedLength).length;
  return candidates.reduce((best, width) => (fits(width) > fits(best) ? width : best));
}
