import { EXIT, type MazeDraft, WALL, WATER_COST } from '../../maze/maze.ts';
import type { Thumbnail } from '../documents/document.ts';

export function mazeThumbnail({ width, height, tiles, start, costs }: MazeDraft): Thumbnail {
  const colorAt = (x: number, y: number): string | undefined => {
    const cell = y * width + x;
    if (cell === start) return 'backtrack';
    if (costs !== undefined && costs[cell] !== WATER_COST) return 'kelp';
    return tiles[cell] === WALL ? 'coral-warm' : tiles[cell] === EXIT ? 'exit' : undefined;
  };
  return { width, height, colorAt };
}
