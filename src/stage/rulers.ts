import { Container } from 'pixi.js';
import { CanvasSprite } from './canvas-sprite.ts';
import { FONT, type Palette, withAlpha } from './palette.ts';
import type { Scene, View } from './scene.ts';

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

/** Column and row numbers. They sit beside the world's edge, or on the screen's once that edge is out of view. */
export class Rulers extends Container {
  private readonly columns = this.addChild(new CanvasSprite());
  private readonly rows = this.addChild(new CanvasSprite());
  private painted: { key: string; scene: Scene; palette: Palette } | undefined;

  invalidate(): void {
    this.painted = undefined;
  }

  draw(scene: Scene, view: View): void {
    const { area, scale, resolution, palette } = view;
    const key = `${Object.values(area)} ${scale} ${resolution}`;
    if (this.painted?.key === key && this.painted.scene === scene && this.painted.palette === palette) return;
    this.painted = { key, scene, palette };

    const fontSize = scale >= 56 ? 14 : 11;
    const digits = (count: number): number => String(count).length * fontSize * 0.64;
    const [thickness, breadth] = [fontSize + 9, Math.ceil(digits(scene.height)) + 10];

    const columns = this.begin(this.columns, (area.right - area.left) * scale, thickness, area.top > 0, view, fontSize);
    this.columns.y = Math.max(0, Math.round(-area.top * scale) - thickness - 2);
    // The corner where the two strips cross is left to neither.
    eachNumber(scene.width, area.left + breadth / scale, area.right, (digits(scene.width) + 8) / scale, (x) => {
      columns.fillText(String(scene.columnLabel?.(x) ?? x), (x + 0.5 - area.left) * scale, thickness / 2 + 1);
    });

    const rows = this.begin(this.rows, breadth, (area.bottom - area.top) * scale, area.left > 0, view, fontSize);
    this.rows.x = Math.max(0, Math.round(-area.left * scale) - breadth - 2);
    eachNumber(scene.height, area.top + thickness / scale, area.bottom, (fontSize + 5) / scale, (y) => {
      rows.fillText(String(scene.rowLabel?.(y) ?? y), breadth / 2, (y + 0.5 - area.top) * scale + 1);
    });
    this.columns.commit();
    this.rows.commit();
  }

  private begin(
    strip: CanvasSprite,
    width: number,
    height: number,
    coversWorld: boolean,
    { resolution, palette }: View,
    fontSize: number,
  ): CanvasRenderingContext2D {
    const context = strip.clear(Math.round(width * resolution), Math.round(height * resolution));
    strip.scale.set(1 / resolution);
    context.scale(resolution, resolution);
    context.fillStyle = withAlpha(palette.paper, coversWorld ? 0.8 : 0);
    context.fillRect(0, 0, width, height);
    context.font = `500 ${fontSize}px ${FONT}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = withAlpha(palette.ink, 0.78);
    return context;
  }
}

/** Visits round-numbered cells in view, at least `gap` cells apart. */
function eachNumber(count: number, from: number, to: number, gap: number, visit: (index: number) => void): void {
  // Once not every cell can have a number, a few are easier to read than as many as fit.
  const step = gap <= 1 ? 1 : (STEPS.find((each) => each >= gap * 1.6) ?? count);
  for (let index = Math.max(0, Math.ceil((from - 0.5) / step) * step); index < Math.min(count, to); index += step)
    visit(index);
}
