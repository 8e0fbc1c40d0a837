import type { Cell, Maze } from './maze.ts';

/** A rectangle of a maze's cells. */
export interface Excerpt {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** As much of the maze as fits this size, with the cell as near the middle as the edges allow. */
export function excerptAround(maze: Maze, cell: Cell, columns: number, rows: number): Excerpt {
  const [width, height] = [Math.min(columns, maze.width), Math.min(rows, maze.height)];
  const { x, y } = maze.pointOf(cell);
  const corner = (center: number, size: number, limit: number): number =>
    Math.max(0, Math.min(center - Math.floor(size / 2), limit - size));
  return { x: corner(x, width, maze.width), y: corner(y, height, maze.height), width, height };
}
