import { CanvasSprite } from './canvas-sprite.ts';
import type { Palette } from './palette.ts';
import { type Area, contains, overlap, type View, withMargin } from './scene.ts';

/** Painted beyond the screen on each side, so that a small pan repaints nothing. */
const MARGIN = 0.15;
const LARGEST_TEXTURE = 4096;

/** A painting of just the part of the world that is in view, so its cost does not depend on the size of the world. */
export class ViewportLayer extends CanvasSprite {
  /** The whole cells that the painting covers. */
  area: Area = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Canvas pixels a cell. */
  density = 0;
  private paintedFor: { scale: number; palette: Palette } | undefined;
  private key = '';
  private readonly world: Area;

  /** The size is in cells. One more is allowed on each side, for shadows. */
  constructor(width: number, height: number) {
    super();
    this.world = { left: -1, top: -1, right: width + 1, bottom: height + 1 };
    this.roundPixels = true;
  }

  /** Makes the next `paintIfStale` paint anew. */
  invalidate(): void {
    this.paintedFor = undefined;
  }

  /** The key stands for all that is to be painted. Another one makes the next `paintIfStale` paint anew. */
  setKey(key: string): void {
    if (key !== this.key) this.invalidate();
    this.key = key;
  }

  /** Calls `paint`, with the context measured in cells, if the painting is out of date. Returns whether it did. */
  paintIfStale(view: View, paint: (context: CanvasRenderingContext2D, area: Area) => void): boolean {
    const scale = view.scale * view.resolution;
    const isStale = !this.isCurrent(view, scale);
    if (isStale) {
      this.area = overlap(withMargin(view.area, MARGIN), this.world);
      const { left, top, right, bottom } = this.area;
      this.density = Math.min(scale, LARGEST_TEXTURE / Math.max(right - left, bottom - top));
      const context = this.clear((right - left) * this.density, (bottom - top) * this.density);
      context.setTransform(this.density, 0, 0, this.density, -left * this.density, -top * this.density);
      paint(context, this.area);
      this.commit();
      this.position.set(left, top);
      this.scale.set(1 / this.density);
      this.paintedFor = { scale, palette: view.palette };
    }
    this.setSmooth(this.density !== scale);
    return isStale;
  }

  private isCurrent(view: View, scale: number): boolean {
    if (this.paintedFor?.palette !== view.palette) return false;
    const stretch = scale / this.paintedFor.scale;
    const isSharpEnough = stretch === 1 || (view.isZooming && stretch > 0.5 && stretch < 2);
    return isSharpEnough && contains(this.area, overlap(view.area, this.world));
  }
}
