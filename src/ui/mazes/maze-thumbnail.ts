import { EXIT, type MazeDraft, WALL } from '../../maze/maze.ts';
import type { Thumbnail } from '../saved/desk.ts';

export function mazeThumbnail({ width, height, tiles, start }: MazeDraft): Thumbnail {
  const colourAt = (x: number, y: number): string | undefined => {
    const cell = y * width + x;
    if (cell === start) return 'backtrack';
    return tiles[cell] === WALL ? 'coral-warm' : tiles[cell] === EXIT ? 'exit' : undefined;
  };
  return { width, height, colourAt };
}
