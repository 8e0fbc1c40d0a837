import type { Player } from '../../replay/player.ts';

/** How many characters a cell's node needs in this maze. A priority may count the moves of a winding way. */
export function charactersOfNode({ maze, log }: Player, hasPriority: boolean): number {
  const { width, height, cellCount } = maze;
  return `(${width - 1},${height - 1})${hasPriority ? ` ${cellCount >> 1}${log.isDiagonal ? '.00' : ''}` : ''}`.length;
}
