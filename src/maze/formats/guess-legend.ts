import { borderCells } from '../border.ts';
import { type Legend, legendOf, overrule, symbolsFor, withoutSymbols } from './legend.ts';
import { EXIT_LETTERS, isMarker, START_LETTERS } from './markers.ts';
import { findSymbol, type SymbolGrid } from './symbol-grid.ts';
import { tally } from './tally.ts';

const WALLS_BY_CONVENTION = [...'#Xx%█'];
/** These are floor in some files, so they are wall only beside a floor that is never one. */
const LIKELY_WALLS = [...'@*1'];
const USUAL_FLOORS = [...' .0Oo-_'];
const NEVER_WALLS = [' ', '.'];

/** The symbols that a maze is built of, the commonest first, as against those that mark its ends. */
export function bulkOf({ counts }: SymbolGrid): string[] {
  return [...counts]
    .filter(([symbol, count]) => count > (isMarker(symbol) ? 4 : 1) || isUsualFloor(symbol))
    .map(([symbol]) => symbol);
}

/** The commonest symbol that is wall by convention. One that stands alone in a maze of two others marks an end. */
export function wallByConvention(grid: SymbolGrid): string | undefined {
  const bulk = bulkOf(grid);
  const candidates = bulk.length < 2 ? [...grid.counts.keys()] : bulk;
  return candidates.find((symbol) => WALLS_BY_CONVENTION.includes(symbol) || (symbol === '1' && grid.counts.has('0')));
}

export function likelyWall(grid: SymbolGrid): string | undefined {
  return [...grid.counts.keys()].find(
    (symbol) => LIKELY_WALLS.includes(symbol) && isUsualFloor(guessFloor(grid, [symbol])),
  );
}

/** The symbols on the border that could be wall, the commonest first, and whether each fills four fifths of it. */
export function bordersOf(grid: SymbolGrid): { symbol: string; isMost: boolean }[] {
  const border = borderCells(grid).map((cell) => grid.symbols[grid.codes[cell] as number] as string);
  return tally(border)
    .filter(([symbol]) => grid.counts.has(symbol) && !NEVER_WALLS.includes(symbol))
    .map(([symbol, count]) => ({ symbol, isMost: count * 5 >= border.length * 4 }));
}

/** The commonest other symbol. In a tiny maze, that must not be taken for a marker or a slip. */
export function guessFloor(grid: SymbolGrid, walls: readonly string[]): string {
  if (walls.includes('1') && grid.counts.has('0') && !grid.counts.has(' ')) return '0';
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

/** The ends among the symbols that are left in the grid: known markers first, then symbols that occur once. */
function guessMarkers(grid: SymbolGrid, given: Legend): Legend {
  const others = [...grid.counts.keys()];
  const isNumbered = others.includes('3') && grid.counts.get('2') === 1;
  const known = (letters: readonly string[], role: 'start' | 'exit', number: string): string | undefined =>
    letters.find((letter) => others.includes(letter)) ??
    symbolsFor(given, role)[0] ??
    (isNumbered ? number : undefined);
  let [start, exit] = [known(START_LETTERS, 'start', '2'), known(EXIT_LETTERS, 'exit', '3')];
  const cellOf = (symbol: string): number => findSymbol(grid, symbol, 1)[0] as number;
  // The smaller of two numbers is the start, and else the earlier.
  const singles = others
    .filter(
      (symbol) => symbol !== start && symbol !== exit && grid.counts.get(symbol) === 1 && /[^\s\p{C}]/u.test(symbol),
    )
    .sort((a, b) => Number(a) - Number(b) || cellOf(a) - cellOf(b));
  if (singles.length === [start, exit].filter((end) => end === undefined).length) {
    start ??= singles.shift();
    exit ??= singles.shift();
  }
  // Before an X, an E stands for the entrance.
  const isEntrance = `${exit}${start}`.toUpperCase() === 'EX' && grid.counts.get(exit as string) === 1;
  if (isEntrance && cellOf(exit as string) < cellOf(start as string)) [start, exit] = [exit, start];
  const bothCases = (symbol?: string): string[] =>
    others.filter((other) => other === symbol || (isMarker(other) && other.toUpperCase() === symbol));
  return legendOf({ start: bothCases(start), exit: bothCases(exit) });
}

/** The legend with this wall and floor, the user's meanings, and the ends that are found among the other symbols. */
export function withMarkers(grid: SymbolGrid, terrain: Legend, given: Legend): Legend {
  const known = overrule(terrain, given);
  return overrule(guessMarkers(withoutSymbols(grid, known), known), known);
}
