import { isBlank, type Line } from './lines.ts';
import type { Separator } from './separators.ts';

/**
 * A spreadsheet writes out its empty cells. Beyond a wall they are a margin, but beside open water they are more water.
 * A row or a column passes for a wall if it is mostly full, with two gaps at most.
 */
export function isWallLike(filled: number, length: number): boolean {
  return length - filled <= Math.min(2, length / 4);
}

/** The rows, with the rows of empty cells above and below them that belong to the maze. */
export function withOpenEdges(rows: readonly Line[], lines: readonly Line[], separator: Separator): readonly Line[] {
  if (!separator.hasEmptyCells) return rows;
  const cellsOf = ({ text }: Line): boolean[] => (text.match(separator.cell) ?? []).map((cell) => /[^\s"]/.test(cell));
  const beyond = (edge: Line, step: number): Line[] => {
    const found: Line[] = [];
    const cells = cellsOf(edge);
    for (let i = lines.indexOf(edge) + step; lines[i] && isBlank(lines[i] as Line); i += step) {
      if (cellsOf(lines[i] as Line).length !== cells.length) break;
      found.push(lines[i] as Line);
    }
    if (found.length === 0) return found;
    const spans = rows.map(cellsOf).filter((row) => row.includes(true));
    const left = spans.reduce((least, row) => Math.min(least, row.indexOf(true)), cells.length);
    const right = spans.reduce((most, row) => Math.max(most, row.lastIndexOf(true)), 0);
    return isWallLike(cells.filter(Boolean).length, right - left + 1) ? [] : found;
  };
  return [...beyond(rows[0] as Line, -1).reverse(), ...rows, ...beyond(rows.at(-1) as Line, 1)];
}
