import './watch.ts';
import type { Cell } from './aquarium.ts';
import { Heap } from './collections.ts';
import { search } from './search.ts';
import { watched } from './watch.ts';
import { HIDE, RETURN, ROUTE } from './words.ts';
import { flush, maze, write, writtenCell } from './writer.ts';

const { width, height, costs } = maze;
const cells = new Map<number | string, Cell>();

function cell(x: number, y: number): Cell {
  const key = x >= 0 && x < width && y >= 0 && y < height ? y * width + x : `${x},${y}`;
  let found = cells.get(key);
  if (found === undefined) {
    const cost = +(costs[key as number] ?? 0);
    found = Object.freeze({ x, y, isOpen: cost > 0, cost: cost || 1 });
    cells.set(key, found);
  }
  return found;
}

const cellAt = (index: number): Cell => cell(index % width, Math.floor(index / width));

try {
  const route = search({ start: cellAt(maze.start), exit: cellAt(maze.exit), smooth: false, cell });
  const isRoute = Array.isArray(route);
  if (route && !isRoute) throw new TypeError('search must return an array of cells, or null');
  write(RETURN, 0, Number(isRoute), 0);
  for (const item of route ?? []) write(ROUTE, 0, 0, writtenCell(item));
  if (isRoute && watched.includes(route)) write(HIDE, watched.indexOf(route), 0, 0);
  flush();
  // A heap is shown in the order in which its items leave, so the rest must leave too.
  for (const heap of watched) while (heap instanceof Heap && !heap.isEmpty()) heap.pop();
} finally {
  flush();
}
