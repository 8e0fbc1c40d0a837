import type { Point } from '../../grid/point.ts';
import type { Cell, Maze } from '../../maze/maze.ts';
import type { Annotations } from '../../searches/guide.ts';
import { shape } from '../canvas.ts';
import { bar, speech } from '../markers.ts';
import { atLeast, middleOf, pointBetween } from '../motion.ts';
import type { View } from '../scene.ts';
import type { Art } from '../sprite-pool.ts';

/** Across open water there are two for each cell of a diagonal. More than this many would blur together. */
const MAX_SIDE_SCANS = 300;

const JUMP_POINT: Art = {
  name: 'jump point',
  paint: (context, palette) => shape(context, 'M0 -46L46 0L0 46L-46 0Z', { stroke: palette.brain, width: 6 }),
};

/** A straight line. Its width is in cells, at size 1. */
export function drawLine({ sprites }: View, art: Art, from: Point, to: Point, { size = 1, alpha = 1 } = {}): void {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const pose = { size, alpha, stretch: Math.hypot(across, down) / size, angle: Math.atan2(down, across) };
  sprites.place(art, pointBetween(from, to, 0.5), pose);
}

/** The scans reach out as the fish arrives. Those that found a jump point have brain's color. */
export function drawScans(view: View, maze: Maze, { scans }: Annotations, progress: number): void {
  const placeOf = (cell: Cell): Point => middleOf(maze.pointOf(cell));
  // Odd, so that both directions of side scan are kept.
  const stride = Math.floor(scans.length / MAX_SIDE_SCANS) | 1;
  for (const [i, { from, to, isSide, isHit }] of scans.entries()) {
    if (from === to || (isSide && !isHit && i % stride !== 0)) continue;
    const art = bar(isHit ? 'brain' : 'ink', isSide ? 0.04 : 0.08);
    const alpha = (isSide ? 0.3 : 0.65) + (isHit ? 0.3 : 0);
    const [start, end] = [placeOf(from), placeOf(to)];
    // It stops at the edge of its last cell, where a number may stand.
    const reach = 1 - 0.4 / Math.hypot(end.x - start.x, end.y - start.y);
    drawLine(view, art, start, pointBetween(start, end, reach * progress), { size: atLeast(28, view), alpha });
    if (isHit && !isSide) view.sprites.place(JUMP_POINT, end, { size: atLeast(14, view), alpha: progress });
  }
}

export function drawFlags(view: View, maze: Maze, { flags }: Annotations): void {
  for (const { cell, text, isBest } of flags) {
    // They point opposite ways, so that two on neighboring cells can both be read.
    const [side, size] = [isBest ? -1 : 1, atLeast(44, view)] as const;
    const { x, y } = middleOf(maze.pointOf(cell));
    view.sprites.place(speech(text, isBest ? 'exit' : 'ink-soft', side), { x, y: y + 0.3 * size * side }, { size });
  }
}
