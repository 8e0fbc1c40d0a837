import { CanvasSprite } from '../canvas-sprite.ts';
import type { Palette } from '../palette.ts';
import { contains, overlap, type View, withMargin } from '../scene.ts';
import type { Marks } from './marks.ts';
import { type KelpCosts, PixelMap } from './pixel-map.ts';
import type { PathColor } from './trail.ts';

/** A pixel map of the part of the maze that is in view, with about as many pixels as the screen. */
export class Overview extends CanvasSprite {
  private painted: { readonly pixelMap: PixelMap; readonly palette: Palette } | undefined;

  constructor(
    private readonly marks: Marks,
    private readonly kelp: KelpCosts,
  ) {
    super();
  }

  invalidate(): void {
    this.painted = undefined;
  }

  draw(view: View, path: PathColor): void {
    const { marks, painted } = this;
    const world = { left: 0, top: 0, right: marks.width, bottom: marks.height };
    // Most mazes alternate wall and corridor, and only an even block takes in as much of each.
    const block = view.scale >= 1 ? 1 : 2 * Math.ceil(0.5 / view.scale);
    const isCurrent =
      painted?.palette === view.palette &&
      (painted.pixelMap.block === block || view.isZooming) &&
      contains(painted.pixelMap.area, overlap(view.area, world));

    if (isCurrent) {
      if (painted.pixelMap.paintChanges(this.context)) this.commit();
    } else {
      const pixelMap = new PixelMap(
        marks,
        this.kelp,
        overlap(withMargin(view.area, 0.25), world),
        block,
        view.palette,
        path,
      );
      pixelMap.paintAll(this.clear(pixelMap.image.width, pixelMap.image.height));
      this.commit();
      this.position.set(pixelMap.area.left, pixelMap.area.top);
      this.scale.set(block);
      this.painted = { pixelMap, palette: view.palette };
    }
    this.setSmooth(view.scale * view.resolution < 4);
  }
}
