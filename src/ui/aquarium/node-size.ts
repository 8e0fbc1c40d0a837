import type { Replayer } from '../../replay/replayer.ts';

/** How many characters a cell's node needs in this maze. A priority may count the moves of a winding way. */
export function charactersOfNode({ maze, log }: Replayer, hasPriority: boolean): number {
  const { width, height, cellCount } = maze;
  return `(${width - 1},${height - 1})${hasPriority ? ` ${cellCount >> 1}${log.isDiagonal ? '.00' : ''}` : ''}`.length;
}
