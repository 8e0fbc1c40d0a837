import type { Cell } from './maze.ts';

/** The cells on the edge of a grid, each once, in reading order. */
export function borderCells({ width, height }: { readonly width: number; readonly height: number }): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) cells.push(y * width + x);
  }
  return cells;
}
