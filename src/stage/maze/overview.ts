import { CanvasSprite } from '../canvas-sprite.ts';
import { contains, overlap, type View, withMargin } from '../scene.ts';
import type { Marks } from './marks.ts';
import { PixelMap } from './pixel-map.ts';
import type { PathColor } from './trail.ts';

/** A pixel map of the part of the maze that is in view, with about as many pixels as the screen. */
export class Overview extends CanvasSprite {
  private pixelMap: PixelMap | undefined;

  constructor(private readonly marks: Marks) {
    super();
  }

  invalidate(): void {
    this.pixelMap = undefined;
  }

  draw(view: View, path: PathColor): void {
    const { marks, pixelMap } = this;
    const world = { left: 0, top: 0, right: marks.width, bottom: marks.height };
    // Most mazes alternate wall and corridor, and only an even block takes in as much of each.
    const block = view.scale >= 1 ? 1 : 2 * Math.ceil(0.5 / view.scale);
    const isCurrent =
      pixelMap?.palette === view.palette &&
      (pixelMap.block === block || view.isZooming) &&
      contains(pixelMap.area, overlap(view.area, world));
    if (isCurrent) {
      if (pixelMap.paintChanges(this.context)) this.commit();
    } else {
      this.pixelMap = new PixelMap(marks, overlap(withMargin(view.area, 0.25), world), block, view.palette, path);
      const { image, area } = this.pixelMap;
      this.pixelMap.paintAll(this.clear(image.width, image.height));
      this.commit();
      this.position.set(area.left, area.top);
      this.scale.set(block);
    }
    this.setSmooth(view.scale * view.resolution < 4);
  }
}
