import { formatPoint } from '../../../grid/point.ts';
import { excerptAround } from '../../../maze/excerpt.ts';
import type { Maze } from '../../../maze/maze.ts';
import { formatNumber } from '../../../text/plain.ts';
import type { Contents, Difference } from './difference.ts';
import { samePoint } from './trace.ts';

const COLUMNS = 21;
const ROWS = 9;

/** The maze around the place where two runs part, with its coordinates, and a last line that explains the marks. */
export function pictureOfDifference(
  maze: Maze,
  { from, expected, actual }: Pick<Difference, 'from' | 'expected' | 'actual'>,
): string[] {
  const view = excerptAround(maze, maze.cellAt(from), COLUMNS, ROWS);
  const isRightCell = samePoint(expected, actual);
  const candidates = [
    { symbol: '@', point: from, meaning: 'was' },
    { symbol: '+', point: expected, meaning: isRightCell ? 'is correctly at' : 'should be' },
    { symbol: '?', point: isRightCell ? undefined : actual, meaning: 'yours' },
  ];
  const marks = candidates.flatMap(({ symbol, point, meaning }) => {
    // Marks in one cell share the first one's symbol.
    const shown = candidates.find((other) => samePoint(other.point, point))?.symbol ?? symbol;
    return point ? [{ symbol: shown, point, meaning }] : [];
  });
  const symbolAt = (x: number, y: number): string => {
    const mark = marks.find(({ point }) => samePoint(point, { x, y }));
    if (mark) return mark.symbol;
    if (maze.isWall({ x, y })) return 'X';
    return maze.isExit(maze.cellAt({ x, y })) ? 'E' : ' ';
  };

  const xs = Array.from({ length: view.width }, (_, i) => view.x + i);
  const ys = Array.from({ length: view.height }, (_, i) => view.y + i);
  const margin = String(ys.at(-1)).length;
  return [
    `${' '.repeat(margin)} ${xs.map((x) => x % 10).join('')}${view.x > 0 ? `  from x = ${view.x}` : ''}`,
    ...ys.map((y) => `${String(y).padStart(margin)} ${xs.map((x) => symbolAt(x, y)).join('')}`),
    marks.map(({ symbol, point, meaning }) => `${symbol} ${meaning} ${formatPoint(point)}`).join('   '),
  ];
}

/** As the course prints a stack or a queue, as in `Top (2,1) (1,1) Bottom`. */
export function formatContents({ top, size }: Contents, isQueue = false): string {
  const more = size > top.length ? [`… ${formatNumber(size - top.length)} more`] : [];
  return [isQueue ? 'Front' : 'Top', ...top.map(formatPoint), ...more, isQueue ? 'Rear' : 'Bottom'].join(' ');
}
