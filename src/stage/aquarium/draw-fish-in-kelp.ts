import type { Point } from '../../grid/point.ts';
import { WATER_COST } from '../../maze/maze.ts';
import { circle } from '../canvas.ts';
import { thicknessOf } from '../maze/kelp-art.ts';
import { CLOSE_UP } from '../maze/maze-scene.ts';
import type { View } from '../scene.ts';
import type { Art } from '../sprite-pool.ts';
import { drawFish } from './draw-fish.ts';

const PUFF: Art = {
  name: 'puff',
  paint(context, palette) {
    circle(context, 0, 0, 40, { fill: '#ffffff40', stroke: palette.ink, width: 10 });
    circle(context, -13, -13, 9, { fill: '#ffffff' });
  },
};
const PUFF_LASTS_MS = 1300;

/** Slows a move into a cell of this cost, so that the fish gets through kelp in two pushes. */
export function slowedProgress(progress: number, cost: number): number {
  if (cost === WATER_COST || progress >= 1) return progress;
  const heaves = progress - Math.sin(4 * Math.PI * progress) / (4 * Math.PI);
  return heaves ** (1 + thicknessOf(cost));
}

/** `drawFish` for a fish in a cell of this cost. In kelp his strokes are slow, he rocks with each, and he puffs. */
export function drawFishInKelp(cost: number, ...[view, look, ...move]: Parameters<typeof drawFish>): Point {
  if (cost === WATER_COST || view.scale < CLOSE_UP) return drawFish(view, look, ...move);
  const thickness = thicknessOf(cost);
  const pictures = look.pictures.map((picture, i, { length }) =>
    tilted(picture, Math.round((6 + 12 * thickness) * Math.sin((2 * Math.PI * i) / length))),
  );
  const place = drawFish({ ...view, time: view.time / (1.3 + thickness) }, { ...look, pictures }, ...move);
  drawPuffs(view, place, Math.ceil(cost / 2));
  return place;
}

function tilted(picture: Art, degrees: number): Art {
  return {
    name: `${picture.name} tilted ${degrees}`,
    span: picture.span,
    paint(context, palette) {
      context.rotate((degrees * Math.PI) / 180);
      picture.paint(context, palette);
    },
  };
}

function drawPuffs({ sprites, time }: View, { x, y }: Point, count: number): void {
  for (let i = 0; i < count; i++) {
    const age = (time / PUFF_LASTS_MS + (i + 0.5) / count) % 1;
    const place = { x: x + 0.16 * Math.sin(2.4 * i + 5 * age), y: y - 0.25 - 0.7 * age };
    sprites.place(PUFF, place, { size: 0.09 + 0.12 * age, alpha: 1.6 * (1 - age) });
  }
}
