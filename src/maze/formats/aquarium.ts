import { countOf } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { KELP_COSTS, type MazeDraft, NO_CELL } from '../maze.ts';
import { openCellsOnBorder } from './ends.ts';
import { findSymbolFaults, findUnevenRows } from './grid-faults.ts';
import { describeLegend, type Legend, roleIn, tableOf, toDraft } from './legend.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { refuseIfAny } from './refusal.ts';
import { placeOfCell, type TextGrid } from './symbol-grid.ts';
import { tally } from './tally.ts';

export const AQUARIUM: Legend = {
  wall: ['X', 'x'],
  floor: [' ', '1'],
  start: ['S', 's'],
  exit: ['E', 'e'],
  costs: new Map(KELP_COSTS.map((cost) => [String(cost), cost])),
};

/** Does the grid hold nothing but the aquarium format's symbols? */
export function isPureAquarium({ counts }: TextGrid): boolean {
  return [...counts.keys()].every((symbol) => roleIn(AQUARIUM, symbol));
}

/** Digits are walls or ends in other grids. Only beside this format's own wall and both its ends are they surely kelp. */
export function isKelpAquarium(grid: TextGrid): boolean {
  const { wall, start, exit } = AQUARIUM;
  const hasAny = (symbols: readonly string[]): boolean => symbols.some((symbol) => grid.counts.has(symbol));
  return isPureAquarium(grid) && [wall, start, exit, KELP_COSTS.map(String)].every(hasAny);
}

/** The course's own format. Nothing in it is guessed: a fault is an error. */
export function readAquarium(grid: TextGrid, legend: Legend, options: ReadMazeOptions): ParsedMaze {
  const [draft, table] = [toDraft(grid, legend), tableOf(grid, legend, false)];
  const problems = [
    ...findSymbolFaults(
      grid,
      legend,
      'a cell is X (wall), a space, a digit from 1 to 9 (its cost), S (start) or E (exit)',
      options,
    ),
    ...findUnevenRows(grid, intendedWidth(grid), true),
  ];
  if (options.start === undefined && draft.start === NO_CELL) {
    problems.push({ message: 'The maze has no start. Mark one cell with S.' });
  }
  if (options.exit === undefined && !legend.exit.some((letter) => grid.counts.has(letter))) {
    problems.push({ message: 'The maze has no exit. Mark a cell with E.' });
  }
  refuseIfAny(problems, table);
  const additions = isPureAquarium(grid) ? [] : [{ message: `Legend: ${describeLegend(grid, legend)}.` }];
  return { draft, format: 'aquarium', table, notes: [...additions, ...describeGaps(grid, draft)] };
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

function describeGaps(grid: TextGrid, draft: MazeDraft): Problem[] {
  const gaps = openCellsOnBorder(draft);
  if (gaps[0] === undefined) return [];
  const extent = gaps.length === 1 ? '' : ` (${countOf(gaps.length, 'open cell')} in all)`;
  const message = `The border has a gap here${extent}. Outside the grid counts as wall.`;
  return [{ message, ...placeOfCell(grid, gaps[0]) }];
}
