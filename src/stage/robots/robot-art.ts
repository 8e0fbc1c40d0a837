import { type Context, circle, downward, label, linearGradient, shape } from '../canvas.ts';
import { type Palette, withAlpha } from '../palette.ts';
import type { Art } from '../sprite-pool.ts';

const OUTLINE = '#3a2a08';
/** The submersible is seen from above, heading east, so that it can turn any way and never be upside down. */
const HULL = 'M41 0C37 -15 21 -24 2 -24C-14 -24 -27 -15 -32 -6V6C-27 15 -14 24 2 24C21 24 37 15 41 0Z';
const FINS = 'M-8 -20L-22 -34H-30L-25 -10V10L-30 34H-22L-8 20Z';
const BEAM = 'M34 -6L84 -27Q94 0 84 27L34 6Z';
/** How far the propeller's blades reach in each frame of its turn. */
const BLADES = [15, 9, 3, 9];

function paintSubmersible(context: Context, palette: Palette, blade: number, isBroken: boolean): void {
  if (!isBroken) {
    const light = linearGradient(context, { x: 34, y: 0 }, { x: 90, y: 0 }, '#ffd84ab0', '#ffd84a00');
    shape(context, BEAM, { fill: light });
  }
  shape(context, `M-30 0H-40M-40 ${-blade}V${blade}`, { stroke: palette['ink-soft'], width: 6 });
  shape(context, FINS, { fill: '#f2762e', stroke: OUTLINE, width: 2.5 });
  const paintwork = downward(context, -24, 24, '#f7b91e', '#ffe777', '#f7b91e');
  shape(context, HULL, { fill: paintwork, stroke: OUTLINE, width: 2.5 });
  shape(context, 'M-19 -18Q-23 0 -19 18', { stroke: '#b9800c', width: 2.5 });
  for (const y of [-10, 0, 10]) circle(context, y === 0 ? -16 : -15, y, 1.5, { fill: '#b9800c' });
  shape(context, 'M32 -11L44 0L32 11Q35 0 32 -11Z', { fill: '#f2762e', stroke: OUTLINE, width: 2.5 });
  circle(context, 8, 0, 17, { fill: '#14507a', stroke: OUTLINE, width: 2.5 });
  shape(context, 'M-4 -5A13 13 0 0 1 2 -11', { stroke: '#9fe6ff', width: 2.5 });
  for (const y of [-7.5, 7.5]) {
    circle(context, 12, y, 7, { fill: '#ffffff' });
    if (isBroken) shape(context, `M9 ${y - 3}l6 6m0 -6l-6 6`, { stroke: OUTLINE, width: 2 });
    else circle(context, 14.5, y, 3.6, { fill: '#10202e' });
  }
}

/** One picture for each turn of the propeller. */
export const SUBMERSIBLE: readonly Art[] = BLADES.map((blade) => ({
  name: `submersible ${blade}`,
  span: 1.9,
  paint: (context, palette) => paintSubmersible(context, palette, blade, false),
}));

/** After an error: the lamp is out. */
export const BROKEN_SUBMERSIBLE: Art = {
  name: 'wreck',
  paint: (context, palette) => paintSubmersible(context, palette, 15, true),
};

/** Where the goal wants the robot. */
export const GHOST: Art = {
  name: 'ghost submersible',
  paint(context: Context, { ghost }: Palette): void {
    shape(context, FINS, { fill: withAlpha(ghost, 0.22) });
    context.setLineDash([6, 7]);
    shape(context, HULL, { fill: withAlpha(ghost, 0.25), stroke: ghost, width: 3 });
    context.setLineDash([]);
    circle(context, 8, 0, 14, { stroke: withAlpha(ghost, 0.7), width: 2.5 });
  },
};

export function pile(count: number): Art {
  return { name: `pile ${shortCount(count)}`, paint: (context, palette) => paintPile(context, palette, count) };
}

/** A pile of beepers with its count, where a cell is 100 units. */
export function paintPile(context: Context, palette: Palette, count: number): void {
  circle(context, 0, 0, 26, { fill: palette.exit, stroke: palette.paper, width: 4 });
  paintCount(context, count, 0, 32, palette.paper);
}

/** The count that the goal wants, at the cell's top right so that it hides nothing. */
export function paintWantedPile(context: Context, palette: Palette, count: number): void {
  context.translate(25, 0);
  context.setLineDash([6, 4]);
  circle(context, 0, -25, 17, { fill: withAlpha(palette.paper, 0.85), stroke: palette.ghost, width: 3 });
  paintCount(context, count, -25, 23, palette.ghost);
}

function paintCount(context: Context, count: number, y: number, size: number, color: string): void {
  const text = shortCount(count);
  label(context, text, { x: 0, y }, size * Math.min(1, 2.1 / text.length), color);
}

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

function shortCount(count: number): string {
  if (count === Infinity) return '∞';
  return count < 1000 ? String(count) : COMPACT.format(count);
}
