/** In a maze, x is the column and y the row, from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function formatPoint({ x, y }: Point): string {
  return `(${x},${y})`;
}
