import type { Cell, Maze } from '../maze/maze.ts';

/** With more exits than this, a table for the whole maze is cheaper than measuring to each one. */
const FEW_EXITS = 8;

/** A function that gives the Manhattan distance from a cell to the nearest exit. */
export function exitDistance(maze: Maze): (cell: Cell) => number {
  if (maze.exits.length > FEW_EXITS) {
    const table = distanceTable(maze);
    return (cell) => table[cell] as number;
  }
  const exits = maze.exits.map((exit) => maze.pointOf(exit));
  return (cell) => {
    const { x, y } = maze.pointOf(cell);
    let nearest = maze.width + maze.height;
    for (const exit of exits) nearest = Math.min(nearest, Math.abs(exit.x - x) + Math.abs(exit.y - y));
    return nearest;
  };
}

/** One sweep carries distances east and south, and a second carries them west and north. O(cells). */
function distanceTable({ width, height, exits }: Maze): Uint16Array {
  const table = new Uint16Array(width * height).fill(width + height);
  const carry = (from: Cell, to: Cell): void => {
    table[to] = Math.min(table[to] as number, (table[from] as number) + 1);
  };
  for (const exit of exits) table[exit] = 0;
  for (let cell = 0; cell < table.length; cell++) {
    if (cell % width > 0) carry(cell - 1, cell);
    if (cell >= width) carry(cell - width, cell);
  }
  for (let cell = table.length - 1; cell >= 0; cell--) {
    if (cell % width < width - 1) carry(cell + 1, cell);
    if (cell + width < table.length) carry(cell + width, cell);
  }
  return table;
}
