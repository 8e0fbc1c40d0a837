import type { Point } from '../../grid/point.ts';
import { emptyWorld } from '../world/edit.ts';
import type { World } from '../world/world.ts';

const SIDE = 5;

export function createTable(): World {
  return emptyWorld({ origin: 0, width: SIDE, height: SIDE, isOpen: false });
}

/** Five rows, north on top: `s` is the first tile, `f` the last, `o` visited and `x` not. */
export function drawRoute(trail: Iterable<Point>): string[] {
  const rows = Array.from({ length: SIDE }, () => Array<string>(SIDE).fill('x'));
  const mark = ({ x, y }: Point, letter: string): void => {
    (rows[SIDE - 1 - y] as string[])[x] = letter;
  };
  let first: Point | undefined;
  let last: Point | undefined;
  for (last of trail) {
    first ??= last;
    mark(last, 'o');
  }
  if (first !== undefined) mark(first, 's');
  if (last !== undefined) mark(last, 'f');
  return rows.map((row) => row.join(''));
}
