import { countOf } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { requireSizeWithinLimits } from '../limits.ts';
import { findSymbolProblems, findUnevenRows } from './grid-problems.ts';
import { describeLegend, givenLegend, legendOf, overrule, tableOf, toDraft } from './legend.ts';
import { isBlank, type Line } from './lines.ts';
import type { ParsedMaze, ReadMazeOptions } from './parsed-maze.ts';
import { refuseIfAny } from './refusal.ts';
import { PACKED } from './separators.ts';
import { toGrid } from './symbol-grid.ts';

/** G is ground and S is swamp, not a goal and a start. */
const TERRAIN = legendOf({ wall: '@OTW', floor: '.GS' });

/** A Moving AI benchmark map, or undefined if the lines do not have its header. */
export function readMovingAi(lines: readonly Line[], options: ReadMazeOptions): ParsedMaze | undefined {
  const filled = lines.filter((line) => !isBlank(line));
  const headerEnd = filled.slice(0, 10).findIndex(({ text }) => text.trim().toLowerCase() === 'map');
  const header = filled.slice(0, Math.max(0, headerEnd));
  const field = (name: string): Line | undefined =>
    header.find(({ text }) => text.trimStart().toLowerCase().startsWith(name));
  const [heightLine, widthLine] = [field('height'), field('width')];
  if (heightLine === undefined || widthLine === undefined) return undefined;

  const [width, height] = [sizeIn(widthLine), sizeIn(heightLine)];
  requireSizeWithinLimits(width, height);
  const rows = filled.slice(headerEnd + 1);
  if (rows.length !== height) {
    const message = `The height is given as ${height}, but the map has ${countOf(rows.length, 'row')}.`;
    throw new InputError([{ message, line: heightLine.number }]);
  }
  const grid = toGrid(rows, PACKED);
  const legend = overrule(TERRAIN, givenLegend(grid, options));
  const table = tableOf(grid, legend, false);
  const meaning = describeLegend(grid, legend);
  refuseIfAny([...findSymbolProblems(grid, legend, meaning, options), ...findUnevenRows(grid, false, width)], table);
  const notes = [{ message: `Legend: ${meaning}. Its published costs are for diagonal moves.` }];
  return { draft: toDraft(grid, legend), format: 'Moving AI', table, notes };
}

function sizeIn({ text, number }: Line): number {
  const size = Number(/^[a-z]+\s+(\d{1,15})$/i.exec(text.trim())?.[1]);
  if (size > 0) return size;
  throw new InputError([{ message: 'Expected a whole number above 0, as in "width 32".', line: number }]);
}
