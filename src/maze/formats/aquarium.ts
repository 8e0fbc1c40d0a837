import { countOf } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { KELP_COSTS, type MazeDraft } from '../maze.ts';
import { openCellsOnBorder } from './ends.ts';
import { withMarkers } from './guess-legend.ts';
import { type Legend, legendOf, symbolsFor } from './legend.ts';
import { isMarker } from './markers.ts';
import { placeOfCell, type SymbolGrid } from './symbol-grid.ts';

export const AQUARIUM_SYMBOLS = 'a cell is X (wall), a space, a digit from 1 to 9 (its cost), S (start) or E (exit)';

const ENDS = [...'SsEe'];
const WALLS_AND_WATER = legendOf({ wall: 'Xx', floor: ' ' });
const KELP = KELP_COSTS.map((cost) => [String(cost), cost] as const);
const TERRAIN: Legend = new Map([...WALLS_AND_WATER, ...legendOf({ floor: '1' }), ...KELP]);

/** Whether the grid has X, S and E, and otherwise only spaces and digits. */
export function hasAquariumSymbols({ counts }: SymbolGrid): boolean {
  const symbols = [...counts.keys()].map((symbol) => symbol.toUpperCase());
  const isKnown = (symbol: string): boolean => ENDS.includes(symbol) || TERRAIN.has(symbol);
  return symbols.every(isKnown) && [...'XSE'].every((symbol) => symbols.includes(symbol));
}

/** The legend for walls of X and a blank floor. Beside an S or an E, only a known letter can be the other end. */
export function aquariumLegend(grid: SymbolGrid, given: Legend, isStartGiven: boolean): Legend {
  const isMarked = ENDS.some((end) => grid.counts.has(end));
  const counts = new Map([...grid.counts].filter(([symbol]) => !isMarked || isMarker(symbol)));
  // Digits that are not the ends are kelp.
  return new Map([...TERRAIN, ...withMarkers({ ...grid, counts }, isStartGiven ? TERRAIN : WALLS_AND_WATER, given)]);
}

/** The course's own format: walls of X, a blank floor, and ends that are marked with S or E. */
export function isAquarium(legend: Legend): boolean {
  const ends = [...symbolsFor(legend, 'start'), ...symbolsFor(legend, 'exit')];
  const hasItsEnds = ends.length > 0 && ends.every((end) => ENDS.includes(end));
  return legend.get('X') === 'wall' && legend.get(' ') === 'floor' && hasItsEnds;
}

export function describeGaps(grid: SymbolGrid, draft: MazeDraft): Problem[] {
  const gaps = openCellsOnBorder(draft);
  if (gaps[0] === undefined) return [];
  const extent = gaps.length === 1 ? '' : ` (${countOf(gaps.length, 'open cell')} in all)`;
  const message = `The border has a gap here${extent}. Everything outside the grid counts as a wall.`;
  return [{ message, ...placeOfCell(grid, gaps[0]) }];
}
