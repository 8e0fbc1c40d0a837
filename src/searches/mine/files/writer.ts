// The files of this folder run inside QuickJS, beside the student's. This one writes what happens, as whole numbers.
import { MARK, NOT_A_CELL } from './words.ts';

const MOST_BUFFERED = 20_000;

/** A digit for each cell: its cost, or 0 for a wall. */
export const maze: { width: number; height: number; start: number; exit: number; costs: string } = JSON.parse(
  process.argv.at(-1) ?? '',
);
const { width, height } = maze;
export const buffer: number[] = [];

export function write(event: number, structure: number, index: number, cell: number): void {
  if (buffer.push(event, structure, index, cell) > MOST_BUFFERED) flush();
}

export function flush(): void {
  process.stderr.write(MARK + buffer.join());
  buffer.length = 0;
}

/** The cell that an item stands for: a point, a text such as `3,4`, an object that holds one, or a path that ends in one. */
export function writtenCell(item: unknown): number {
  let point = item as { x?: number; y?: number } | undefined;
  if (typeof item === 'string') {
    const [x, y] = item.split(',').map(Number);
    point = { x, y };
  } else if (point && point.x === undefined) {
    const isPoint = (part: typeof point): boolean => part?.x !== undefined;
    point = Array.isArray(item) ? item.findLast(isPoint) : Object.values(point as object).find(isPoint);
  }
  const { x = Number.NaN, y = Number.NaN } = point ?? {};
  const isNear = (x | 0) === x && (y | 0) === y && x >= -1 && x <= width && y >= -1 && y <= height;
  return isNear ? (y + 1) * (width + 2) + x + 1 : NOT_A_CELL;
}
