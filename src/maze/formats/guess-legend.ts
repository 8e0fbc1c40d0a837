import type { Point } from '../../grid/point.ts';
import { borderCells } from '../border.ts';
import { type Cell, type MazeDraft, NO_CELL, WALL } from '../maze.ts';
import type { Legend } from './legend.ts';
import { EXIT_LETTERS, isMarker, START_LETTERS } from './markers.ts';
import { borderSymbol, findSymbol, type SymbolGrid } from './symbol-grid.ts';

const USUAL_WALLS = [...'#Xx%@*█1'];
const USUAL_FLOORS = [...' .0Oo-_'];
const NEVER_WALLS = [' ', '.'];

/** The symbol that fills four fifths of the border, or else the commonest of the usual ones. */
export function guessWall(grid: SymbolGrid): string | undefined {
  const symbol = borderSymbol(grid);
  // A field of nothing but 0 and its ends is all floor, not solid rock.
  const isBare = [...grid.counts].every(([other, count]) => other === symbol || (count === 1 && isMarker(other)));
  if (symbol !== undefined && !NEVER_WALLS.includes(symbol) && !(isBare && isUsualFloor(symbol))) return symbol;
  return [...grid.counts.keys()].find((candidate) => USUAL_WALLS.includes(candidate));
}

/** The commonest other symbol. In a tiny maze, that must not be taken for a marker or a slip. */
export function guessFloor(grid: SymbolGrid, walls: readonly string[]): string {
  const others = [...grid.counts].filter(
    ([symbol, count]) => !walls.includes(symbol) && (count > 4 || !isMarker(symbol)),
  );
  const most = others[0]?.[1] ?? 0;
  const tied = others.filter(([, count]) => count === most).map(([symbol]) => symbol);
  return USUAL_FLOORS.find((symbol) => tied.includes(symbol)) ?? (most > 1 ? (tied[0] as string) : ' ');
}

export function isUsualFloor(symbol: string): boolean {
  return USUAL_FLOORS.includes(symbol);
}

/** An open field has floor along its border, which passes for a wall. It shows in that there is no way in or on. */
export function looksSwapped(draft: MazeDraft, wall: string, floor: string, givenStart?: Point): boolean {
  if (!isUsualFloor(wall) || !USUAL_WALLS.includes(floor)) return false;
  const { width, tiles } = draft;
  const isOpen = (cell: Cell): boolean => (tiles[cell] ?? WALL) !== WALL;
  const start = givenStart === undefined ? draft.start : givenStart.y * width + givenStart.x;
  const hasOpenCorners = isOpen(0) && isOpen(tiles.length - 1);
  if (start === NO_CELL) return borderCells(draft).filter(isOpen).length !== 2 && !hasOpenCorners;
  return !isOpen(start) || ![-width, -1, 1, width].some((step) => isOpen(start + step));
}

/** Adds the ends: known letters first, then symbols that occur once, in reading order. */
export function withMarkers(grid: SymbolGrid, walls: readonly string[], floors: readonly string[]): Legend {
  const others = [...grid.counts.keys()].filter((symbol) => !walls.includes(symbol) && !floors.includes(symbol));
  let start = START_LETTERS.find((letter) => others.includes(letter));
  let exit = EXIT_LETTERS.find((letter) => others.includes(letter));
  const cellOf = (symbol: string): number => findSymbol(grid, symbol, 1)[0] as number;
  const singles = others
    .filter((symbol) => symbol !== start && symbol !== exit && grid.counts.get(symbol) === 1 && isVisible(symbol))
    .sort((a, b) => cellOf(a) - cellOf(b));
  if (singles.length === [start, exit].filter((end) => end === undefined).length) {
    start ??= singles.shift();
    exit ??= singles.shift();
  }
  // Before an X, an E stands for the entrance.
  if (
    start &&
    exit &&
    `${exit}${start}`.toUpperCase() === 'EX' &&
    grid.counts.get(exit) === 1 &&
    cellOf(exit) < cellOf(start)
  ) {
    [start, exit] = [exit, start];
  }
  const bothCases = (symbol?: string): string[] =>
    others.filter((other) => other === symbol || (isMarker(other) && other.toUpperCase() === symbol));
  return { walls, floors, starts: bothCases(start), exits: bothCases(exit) };
}

function isVisible(symbol: string): boolean {
  return /[^\s\p{C}]/u.test(symbol);
}
