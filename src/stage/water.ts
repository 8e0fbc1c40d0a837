import { hash } from '../grid/random.ts';
import { circle, downward, glow, shape } from './canvas.ts';
import { CanvasSprite } from './canvas-sprite.ts';
import { mix, type Palette, withAlpha } from './palette.ts';
import type { View } from './scene.ts';
import type { Art } from './sprite-pool.ts';

const BUBBLES = 14;
const SHAFTS = 7;

const BUBBLE: Art = {
  name: 'bubble',
  paint(context: CanvasRenderingContext2D): void {
    circle(context, 0, 0, 44, { fill: '#ffffff1a', stroke: '#ffffffb0', width: 7 });
    circle(context, -15, -16, 9, { fill: '#ffffffd0' });
  },
};

/** A random fraction that is always the same for the same `n` and `k`. */
const randomFraction = (n: number, k: number): number => hash(n, k) / 2 ** 32;

/** The water behind every scene: deeper downward, with shafts of light. It is fixed to the screen. */
export class Water extends CanvasSprite {
  paint(width: number, height: number, resolution: number, palette: Palette): void {
    const context = this.clear(width * resolution, height * resolution);
    const [top, bottom] = [palette['water-top'], palette['water-bottom']];
    context.scale(resolution, resolution);
    context.fillStyle = downward(context, 0, height, top, mix(top, bottom, 0.62), bottom);
    context.fillRect(0, 0, width + 1, height + 1);
    glow(context, { x: width * 0.62, y: -height * 0.15 }, Math.max(width, height) * 0.62, '#9fe8ff', 0.2);

    for (let i = 0; i < SHAFTS; i++) {
      const x = width * ((i + randomFraction(i, 1)) / SHAFTS + 0.08);
      const depth = height * (0.55 + 0.45 * randomFraction(i, 2));
      const fill = downward(context, 0, depth, '#ffffff06', '#ffffff00');
      // Several widths on top of each other soften the edges, where a blur would be slow.
      for (let half = 6; half < 20 + 36 * randomFraction(i, 3); half += 9) {
        shape(context, `M${x - half} 0h${2 * half}l${half - depth * 0.25} ${depth}h${-4 * half}z`, { fill });
      }
    }
    this.paintSeabed(width, height, palette);
    this.commit();
    this.setSmooth(false);
    this.scale.set(1 / resolution);
  }

  private paintSeabed(width: number, height: number, palette: Palette): void {
    for (const [row, rise] of [70, 38].entries()) {
      let outline = `M0 ${height}`;
      for (let x = 0; x <= width + 12; x += 12) {
        outline += `L${x} ${height - rise + 14 * Math.sin(x / 130 + row * 2.4) + 6 * Math.sin(x / 47 + row)}`;
      }
      shape(this.context, `${outline}V${height + 1}H0z`, { fill: withAlpha(palette.paper, 0.22) });
    }
  }
}

export function drawBubbles({ area, scale, time, sprites }: View): void {
  for (let i = 0; i < BUBBLES; i++) {
    const risen = (randomFraction(i, 4) + time / (14_000 + 16_000 * randomFraction(i, 5))) % 1;
    const sway = (6 * Math.sin(time / 900 + i)) / scale;
    const x = area.left + (area.right - area.left) * randomFraction(i, 6) + sway;
    const y = area.bottom - (area.bottom - area.top) * risen;
    sprites.place(
      BUBBLE,
      { x, y },
      { size: (5 + 8 * randomFraction(i, 7)) / scale, alpha: 0.4 * Math.sin(Math.PI * risen) },
    );
  }
}
