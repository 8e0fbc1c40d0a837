import type { Maze } from '../../maze/maze.ts';

/** How many characters a cell's node needs in this maze. A priority may count the moves of a winding way. */
export function charactersOfNode({ width, height, cellCount }: Maze, hasPriority: boolean): number {
  return `(${width - 1},${height - 1})${hasPriority ? ` ${cellCount >> 1}` : ''}`.length;
}
