import { countOf } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { borderCells } from '../border.ts';
import { type MazeDraft, NO_CELL, OPEN } from '../maze.ts';
import { findExtraStarts, findStrays, findUnevenRows, type Legend, toDraft } from './legend.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { refuseIfAny } from './refusal.ts';
import { placeOfCell, type TextGrid } from './symbol-grid.ts';
import { tally } from './tally.ts';

const AQUARIUM: Legend = { walls: ['X', 'x'], floors: [' '], starts: ['S', 's'], exits: ['E', 'e'] };

/** Does the grid hold nothing but the aquarium format's symbols? */
export function isPureAquarium({ counts }: TextGrid): boolean {
  const symbols = Object.values(AQUARIUM).flat();
  return [...counts.keys()].every((symbol) => symbols.includes(symbol));
}

/** The course's own format. Nothing in it is guessed: a fault is an error. */
export function readAquarium(grid: TextGrid, options: ReadMazeOptions): ParsedMaze {
  const draft = toDraft(grid, AQUARIUM);
  const problems = [
    ...findStrays(grid, AQUARIUM, 'a cell is X (wall), a space, S (start) or E (exit)'),
    ...findUnevenRows(grid, intendedWidth(grid), true),
  ];
  if (options.start === undefined) {
    problems.push(...findExtraStarts(grid, AQUARIUM));
    if (draft.start === NO_CELL) problems.push({ message: 'The maze has no start. Mark one cell with S.' });
  }
  if (options.exit === undefined && !AQUARIUM.exits.some((letter) => grid.counts.has(letter))) {
    problems.push({ message: 'The maze has no exit. Mark a cell with E.' });
  }
  refuseIfAny(problems);
  return { draft, format: 'aquarium', notes: describeGaps(grid, draft) };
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
  const gaps = borderCells(draft).filter((cell) => draft.tiles[cell] === OPEN && cell !== draft.start);
  if (gaps[0] === undefined) return [];
  const extent = gaps.length === 1 ? '' : ` (${countOf(gaps.length, 'open cell')} in all)`;
  const message = `The border has a gap here${extent}. Outside the grid counts as wall.`;
  return [{ message, ...placeOfCell(grid, gaps[0]) }];
}
