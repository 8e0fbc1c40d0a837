import { circle, glow, label, shape } from './canvas.ts';
import type { ColorName, Palette } from './palette.ts';
import type { Art } from './sprite-pool.ts';

const ORIGIN = { x: 0, y: 0 };

/** Corner brackets around a cell. */
export function brackets(color: ColorName): Art {
  return {
    name: `brackets ${color}`,
    span: 1.1,
    paint(context: CanvasRenderingContext2D, palette: Palette): void {
      const corner = 'M-46 -22V-34Q-46 -46 -34 -46H-22';
      for (let turn = 0; turn < 4; turn++) {
        shape(context, corner, { stroke: palette.paper, width: 11 });
        shape(context, corner, { stroke: palette[color], width: 6 });
        context.rotate(Math.PI / 2);
      }
    },
  };
}

/** A disc with a short text, either filled with the color or ringed by it. */
export function badge(text: string, color: ColorName, isFilled: boolean): Art {
  return {
    name: `badge ${text} ${color} ${isFilled}`,
    paint(context: CanvasRenderingContext2D, palette: Palette): void {
      const [ink, { paper }] = [palette[color], palette];
      circle(context, 0, 0, 29, { fill: isFilled ? ink : paper, stroke: ink, width: 6 });
      label(context, text, ORIGIN, text.length > 1 ? 29 : 35, isFilled ? paper : ink);
    },
  };
}

export function halo(color: ColorName): Art {
  return { name: `halo ${color}`, paint: (context, palette) => glow(context, ORIGIN, 50, palette[color], 0.75) };
}

export function ring(color: ColorName): Art {
  return {
    name: `ring ${color}`,
    paint: (context, palette) => circle(context, 0, 0, 45, { stroke: palette[color], width: 5 }),
  };
}

export function dot(color: ColorName): Art {
  return {
    name: `dot ${color}`,
    paint: (context, palette) => circle(context, 0, 0, 40, { fill: palette[color], stroke: palette.paper, width: 12 }),
  };
}

/** A line one cell long, running east. Its width is in cells. */
export function bar(color: ColorName, width: number): Art {
  return {
    name: `bar ${color} ${width}`,
    paint(context, palette) {
      context.fillStyle = palette[color];
      context.fillRect(-50, -50 * width, 100, 100 * width);
    },
  };
}

/** A speech bubble with its tip at the origin. It is above the tip, or with `side` 1 below it. */
export function speech(text: string, color: ColorName, side: 1 | -1 = -1): Art {
  const half = 12 + 7 * text.length;
  return {
    name: `${side === 1 ? 'hanging speech' : 'speech'} ${text} ${color}`,
    span: Math.max(1.1, half / 48),
    paint(context, palette) {
      const outline = `M0 0L-8 -12H${14 - half}a14 14 0 0 1 -14 -14v-8a14 14 0 0 1 14 -14H${half - 14}a14 14 0 0 1 14 14v8a14 14 0 0 1 -14 14H8Z`;
      context.scale(1, -side);
      shape(context, outline, { fill: palette[color], stroke: palette.paper, width: 3 });
      context.scale(1, -side);
      label(context, text, { x: 0, y: 30 * side }, 23, palette.paper);
    },
  };
}

/** A breakpoint, in a corner of its cell so that it hides nothing. */
export const PAUSE_SIGN: Art = {
  name: 'pause sign',
  paint(context: CanvasRenderingContext2D, palette: Palette): void {
    circle(context, 26, -26, 21, { fill: palette.danger, stroke: palette.paper, width: 4 });
    shape(context, 'M20 -34V-18M32 -34V-18', { stroke: palette.paper, width: 6 });
  },
};
