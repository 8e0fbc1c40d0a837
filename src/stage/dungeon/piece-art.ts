import { circle, downward, glow, label, shape } from '../canvas.ts';
import type { ColorName, Palette } from '../palette.ts';
import type { Art } from '../sprite-pool.ts';

const OUTLINE = '#1c1226';
const EDGE = { stroke: OUTLINE, width: 2.6 };

/** A diver in a brass helmet, looking a little to the east. */
export const DIVER: Art = {
  name: 'diver',
  paint(context: CanvasRenderingContext2D): void {
    const suit = { ...EDGE, fill: downward(context, 0, 36, '#ffa23e', '#ec6a14') };
    shape(context, 'M-29 4a7 7 0 0 1 14 0V23a7 5 0 0 1 -14 0Z', { ...EDGE, fill: '#b9cbdc' });
    shape(context, 'M-12 30L-23 42Q-12 46 -2 42L-2 30ZM2 30L2 42Q14 46 26 41L12 30Z', { ...EDGE, fill: '#35c3e8' });
    shape(context, 'M10 8Q24 10 29 20Q27 27 21 24L11 19Z', suit);
    shape(context, 'M-14 2Q-20 18 -14 34H-3L0 28L3 34H14Q20 18 14 2Z', suit);
    shape(context, 'M-15 22H15', { stroke: OUTLINE, width: 4 });
    shape(context, 'M-5 -38v-6h10v6M-19 1Q0 -4 19 1Q19 11 0 11Q-19 11 -19 1Z', { ...EDGE, fill: '#c9912a' });
    circle(context, 0, -17, 23, { ...EDGE, fill: downward(context, -40, 6, '#ffe9a0', '#f0bb45', '#c48620') });
    circle(context, 4, -16, 15.5, { ...EDGE, width: 2.2, fill: '#a8701a' });
    circle(context, 4, -16, 12.5, { fill: downward(context, -28, -4, '#e9fbff', '#8fdcf5') });
    for (const x of [0, 9]) circle(context, x, -18, 2.3, { fill: OUTLINE });
    shape(context, 'M0 -11.5Q4.5 -8 9 -11.5', { stroke: OUTLINE, width: 1.8 });
    shape(context, 'M-17 -24Q-14 -32 -7 -35', { stroke: '#ffffffb0', width: 2.6 });
  },
};

/** A spiny urchin with teeth. */
const MONSTER: Art = {
  name: 'monster',
  paint(context: CanvasRenderingContext2D): void {
    const spines = Array.from({ length: 26 }, (_, i) => {
      const [angle, radius] = [(i * Math.PI) / 13 - Math.PI / 2, i % 2 === 0 ? 42 : 27];
      return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
    });
    shape(context, `M${spines.join('L')}Z`, { ...EDGE, fill: downward(context, -40, 40, '#ff8d9a', '#c22a5c') });
    circle(context, 0, 0, 27, { fill: downward(context, -27, 27, '#ff6675', '#b81d4b') });
    for (const side of [-1, 1]) {
      shape(context, `M${3 * side} -6L${20 * side} -15Q${22 * side} 1 ${11 * side} 1Q${5 * side} 1 ${3 * side} -6Z`, {
        ...EDGE,
        width: 2,
        fill: '#fff4b8',
      });
      circle(context, 11 * side, -4.5, 3.1, { fill: OUTLINE });
    }
    shape(context, 'M-17 7Q0 11 17 7Q13 23 0 23Q-13 23 -17 7Z', { fill: '#3d0820' });
    shape(context, 'M-15 8L-11 16L-7 9L-3.5 17L0 9.5L3.5 17L7 9L11 16L15 8Q0 11 -15 8Z', { fill: '#ffffff' });
  },
};

/** A round flask with a cross. */
const POTION: Art = {
  name: 'potion',
  paint(context: CanvasRenderingContext2D): void {
    const flask = new Path2D('M-7 -27V-13A24 24 0 1 0 7 -13V-27Z');
    glow(context, { x: 0, y: 8 }, 42, '#52f0a0', 0.45);
    shape(context, 'M-6 -26L-7.5 -37H7.5L6 -26Z', { ...EDGE, fill: '#c98f55' });
    shape(context, flask, { fill: '#dcf7ff' });
    context.save();
    context.clip(flask);
    shape(context, 'M-26 -2Q-12 -8 0 -3T26 -4V36H-26Z', { fill: downward(context, -6, 34, '#58f0a2', '#0f9e62') });
    context.restore();
    shape(context, flask, EDGE);
    shape(context, 'M-9 -29h18a3 3 0 0 1 0 6h-18a3 3 0 0 1 0 -6Z', { ...EDGE, width: 2.2, fill: '#dcf7ff' });
    shape(context, 'M0 6V23M-8.5 14.5H8.5', { stroke: '#ffffff', width: 6 });
  },
};

/** An angular rock that fills its cell. */
const BOULDER: Art = {
  name: 'boulder',
  paint(context: CanvasRenderingContext2D): void {
    const rock = 'M-43 24L-40 -12L-22 -35L13 -39L37 -20L44 16L32 39L-27 40Z';
    shape(context, rock, { fill: downward(context, -39, 40, '#8c9cb5', '#4d5a76') });
    shape(context, 'M-40 -12L-22 -35L13 -39L37 -20L14 -9L-16 -4Z', { fill: '#b1bfd3' });
    shape(context, 'M14 -9L37 -20L44 16L32 39L18 20Z', { fill: '#46526d' });
    shape(context, 'M-16 -4L-20 14L-12 22M-20 14L-30 19M-4 -27L2 -20', { stroke: '#39435c', width: 2.2 });
    shape(context, rock, EDGE);
    shape(context, 'M-33 40Q-39 31 -36 24M-30 40Q-27 33 -29 27', { stroke: '#52d6b0', width: 3.4 });
  },
};

export const PIECE_ART = { monster: MONSTER, potion: POTION, boulder: BOULDER } as const;

/** Points east. */
export function chevron(color: ColorName): Art {
  return {
    name: `chevron ${color}`,
    paint: (context, palette) => shape(context, 'M-6 -13L7 0L-6 13', { stroke: palette[color], width: 7 }),
  };
}

/** A short text on a pill. */
export function tag(text: string, color: ColorName): Art {
  const half = 10 + 7.2 * text.length;
  return {
    name: `tag ${text} ${color}`,
    span: (2 * half + 8) / 100,
    paint(context: CanvasRenderingContext2D, palette: Palette): void {
      const pill = new Path2D();
      pill.roundRect(-half, -17, 2 * half, 34, 17);
      shape(context, pill, { fill: palette[color], stroke: palette.paper, width: 3 });
      label(context, text, { x: 0, y: 0 }, 24, palette.paper);
    },
  };
}
