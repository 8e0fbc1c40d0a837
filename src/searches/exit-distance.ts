import type { Cell, Maze } from '../maze/maze.ts';
import { DIAGONAL_LENGTH, octile } from '../maze/moves.ts';

/** With more exits than this, a table for the whole maze is cheaper than measuring to each one. */
const FEW_EXITS = 8;

/**
 * A function that gives the distance from a cell to the nearest exit if there were no walls and no kelp, so it never
 * overestimates: the Manhattan distance, or with diagonals the octile distance.
 */
export function exitDistance(maze: Maze, diagonal = false): (cell: Cell) => number {
  if (maze.exits.length > FEW_EXITS) {
    const table = distanceTable(maze, diagonal);
    return (cell) => table[cell] as number;
  }
  const measures = maze.exits.map((exit) => distanceTo(maze, exit, diagonal));
  return measures.reduce((some, other) => (cell) => Math.min(some(cell), other(cell)));
}

function distanceTo(maze: Maze, exit: Cell, diagonal: boolean): (cell: Cell) => number {
  const { width } = maze;
  const { x, y } = maze.pointOf(exit);
  return (cell) => {
    const row = (cell / width) | 0;
    const across = Math.abs(cell - row * width - x);
    const down = Math.abs(row - y);
    return diagonal ? octile(across, down) : across + down;
  };
}

/** One sweep carries distances east and south, and a second carries them west and north. O(cells). */
function distanceTable({ width, height, cellCount, exits }: Maze, diagonal: boolean): ArrayLike<number> {
  const table = diagonal ? new Float64Array(cellCount) : new Uint16Array(cellCount);
  const carry = (from: Cell, to: Cell, length: number): void => {
    table[to] = Math.min(table[to] as number, (table[from] as number) + length);
  };
  table.fill(width + height);
  for (const exit of exits) table[exit] = 0;
  for (const step of [1, -1]) {
    for (let swept = 0; swept < cellCount; swept++) {
      const cell = step === 1 ? swept : cellCount - 1 - swept;
      const [column, rowBefore] = [swept % width, cell - step * width];
      if (column > 0) carry(cell - step, cell, 1);
      if (swept < width) continue;
      carry(rowBefore, cell, 1);
      if (diagonal && column > 0) carry(rowBefore - step, cell, DIAGONAL_LENGTH);
      if (diagonal && column < width - 1) carry(rowBefore + step, cell, DIAGONAL_LENGTH);
    }
  }
  return table;
}
