import { type Context, circle, downward, shape } from '../canvas.ts';
import { mix } from '../palette.ts';
import type { Art } from '../sprite-pool.ts';

/** Pictures in one beat of a tail. */
const FRAMES = 8;
const OUTLINE = '#2b1408';

/** A fish faces east. Each picture has its tail a little farther through the beat. */
function frames(name: string, span: number, paint: (context: Context, wag: number, ghost: string) => void): Art[] {
  return Array.from({ length: FRAMES }, (_, frame) => ({
    name: `${name} ${frame}`,
    span,
    paint: (context, palette) => paint(context, Math.sin((2 * Math.PI * frame) / FRAMES), palette.ghost),
  }));
}

export function frameAt(pictures: readonly Art[], beats: number): Art {
  return pictures[Math.floor(beats * FRAMES) % FRAMES] as Art;
}

function swung(context: Context, x: number, y: number, angle: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  paint();
  context.restore();
}

function paintClownfish(context: Context, wag: number, skin: string): void {
  const body = new Path2D(
    'M47 3C45 -12 29 -25 6 -25C-10 -25 -24 -16 -32 -7L-32 7C-24 16 -10 24 6 24C26 24 44 16 47 3Z',
  );
  const fin = { fill: mix(skin, '#000000', 0.06), stroke: OUTLINE, width: 2.6 };
  swung(context, -28, 0, 0.26 * wag, () =>
    shape(context, 'M0 -6C-6 -10 -12 -18 -19 -15C-25 -8 -25 8 -19 15C-12 18 -6 10 0 6Z', fin),
  );
  shape(context, 'M20 -20C14 -35 -1 -36 -6 -26C-12 -33 -26 -27 -24 -11Z', fin);
  shape(context, 'M13 20C11 34 -1 35 -2 21ZM-8 19C-13 31 -26 25 -23 11Z', fin);
  shape(context, body, {
    fill: downward(context, -25, 24, mix(skin, '#ff3d00', 0.25), skin, mix(skin, '#ffe08a', 0.45)),
  });

  context.save();
  context.clip(body);
  const stripes =
    'M25 -26C16 -10 16 10 25 26L15 27C6 10 6 -10 15 -27ZM-2 -28C-2 -14 3 -7 1 1C-1 9 -4 16 -2 27L-12 25C-13 13 -10 6 -10 0C-10 -8 -13 -14 -12 -26ZM-25 -17C-22 -6 -22 6 -25 17L-31 12C-29 4 -29 -4 -31 -12Z';
  shape(context, stripes, { fill: '#fffaf2', stroke: OUTLINE, width: 2.2 });
  context.restore();
  shape(context, body, { stroke: OUTLINE, width: 2.6 });

  swung(context, 11, 6, -0.3 * wag, () =>
    shape(context, 'M0 0C-5 -5 -15 -3 -15 4C-14 11 -4 8 0 0Z', { ...fin, width: 2 }),
  );
  circle(context, 32, -5, 6.2, { fill: '#ffffff', stroke: OUTLINE, width: 1.4 });
  circle(context, 33.5, -5, 3.7, { fill: '#1a0f0a' });
  circle(context, 34.6, -6.6, 1.3, { fill: '#ffffff' });
  shape(context, 'M45 7Q40 11 35 8', { stroke: OUTLINE, width: 1.8 });
}

function paintShark(context: Context, wag: number, isBiting: boolean): void {
  const body = new Path2D('M56 2C48 -10 28 -18 6 -17C-12 -16 -28 -8 -42 -3L-42 3C-28 9 -10 17 10 17C30 17 48 11 56 2Z');
  const edge = '#1b2c3f';
  const fin = { fill: '#6f8ba6', stroke: edge, width: 2 };
  swung(context, -39, 0, 0.22 * wag, () =>
    shape(context, 'M2 -3C-4 -12 -11 -22 -20 -25C-16 -15 -12 -6 -12 0C-12 5 -14 11 -16 17C-8 14 -3 8 2 3Z', fin),
  );
  shape(context, 'M16 -15C10 -25 1 -34 -9 -37C-6 -28 -6 -20 -10 -12ZM-22 -9L-30 -16L-30 -5Z', fin);
  shape(context, body, { fill: downward(context, -17, 8, '#7592ae', '#a9c0d4') });
  context.save();
  context.clip(body);
  shape(context, 'M58 2C36 5 6 7 -42 1V20H58Z', { fill: '#eef5fa' });
  context.restore();
  shape(context, body, { stroke: edge, width: 2 });
  swung(context, 12, 9, 0.1 * wag, () => shape(context, 'M4 0C0 10 -8 18 -17 20C-14 12 -12 6 -10 0', fin));
  shape(context, 'M24 -6Q21 -1 23 4M19 -6Q16 -1 18 4M14 -6Q11 -1 13 4', { stroke: '#4c6782', width: 1.5 });
  circle(context, 39, -4, 3, { fill: '#101b27' });
  circle(context, 40, -5, 1, { fill: '#ffffff' });
  if (isBiting) {
    shape(context, 'M53 4L29 5Q36 20 48 15Z', { fill: '#8f1626', stroke: edge, width: 1.6 });
    shape(context, 'M51 4.5L48 10L45 5L42 10L39 5L36 9L33 5ZM47 15L44 11L42 15L39 11L37 14Z', { fill: '#ffffff' });
  } else shape(context, 'M48 7Q39 11 31 7', { stroke: edge, width: 1.6 });
}

export const CLOWNFISH = frames('clownfish', 1.15, (context, wag) => paintClownfish(context, wag, '#ff8a1f'));
export const GHOST_FISH = frames('ghost', 1.15, paintClownfish);
export const SHARK = frames('shark', 1.3, (context, wag) => paintShark(context, wag, false));
export const BITING_SHARK = frames('biting shark', 1.3, (context, wag) => paintShark(context, wag, true));
