import { hash } from '../../grid/random.ts';
import { MAX_COST, WATER_COST } from '../../maze/maze.ts';
import { type Context, glow, label, shape } from '../canvas.ts';
import { mix, type Palette } from '../palette.ts';
import type { View } from '../scene.ts';
import type { Art } from '../sprite-pool.ts';

/** A cost is written so many CSS pixels high, but stays between these two fractions of its cell. */
const COST_SIZE = { pixels: 13, least: 0.32, most: 0.75 };

/** From 0 for plain water to 1 for the most expensive kelp. */
export function thicknessOf(cost: number): number {
  return (cost - WATER_COST) / (MAX_COST - WATER_COST);
}

export function frondsOf(cost: number): Art {
  return { name: `kelp ${cost}`, paint: (context, palette) => paintFronds(context, cost, palette) };
}

/**
 * One cell's kelp in a square of 100 units, rooted along the bottom. It has more and taller blades as it costs more.
 */
function paintFronds(context: Context, cost: number, palette: Palette): void {
  context.translate(-50, -50);
  const thickness = thicknessOf(cost);
  const blades = Math.ceil(cost * 0.7);
  const spread = 34 + 36 * thickness;
  // Soft at the edge, since a tile would pass for a visited cell.
  glow(context, { x: 50, y: 56 }, 52, palette.kelp, 0.3 + 0.35 * thickness);
  for (let i = 0; i < blades; i++) {
    // Every other blade first, so that they overlap like a clump and not like a fence.
    const place = i < blades / 2 ? 2 * i : 2 * (i - Math.ceil(blades / 2)) + 1;
    const bits = hash(cost, place);
    const x = 50 + spread * (place / (blades - 1) - 0.5);
    const height = (58 + 38 * thickness) * (0.72 + (bits & 15) / 54);
    const bend = (bits & 16 ? 1 : -1) * (9 + ((bits >> 5) & 3));
    const half = 4.5 + 2.5 * thickness;
    const [low, high] = [100 - 0.35 * height, 100 - 0.7 * height];
    const outline = `M${x - 1.5} 100C${x + bend - 2 * half} ${low} ${x - bend - half} ${high} ${x + bend / 2} ${100 - height}C${x - bend + 2 * half} ${high} ${x + bend + half} ${low} ${x + 1.5} 100Z`;
    const fill = mix(palette.kelp, '#0b3d22', i < blades / 2 ? 0.12 + 0.25 * thickness : 0);
    shape(context, outline, { fill, stroke: mix(fill, '#06240f', 0.35), width: 1 });
  }
}

/** In a corner, as clear of the path and of a waiting cell's ring as it can be. The context is measured in cells. */
export function paintCost(context: Context, x: number, y: number, cost: number, { palette, scale }: View): void {
  const size = 100 * Math.min(COST_SIZE.most, Math.max(COST_SIZE.least, COST_SIZE.pixels / scale));
  const middle = { x: -0.38 * size, y: -0.47 * size };
  context.save();
  // Some browsers draw no text that is smaller than a unit.
  context.translate(x + 1, y + 1);
  context.scale(0.01, 0.01);
  label(context, String(cost), middle, size, mix(palette.ink, palette.kelp, 0.2), palette.paper);
  context.restore();
}
