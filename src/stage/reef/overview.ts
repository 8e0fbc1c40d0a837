import { CanvasSprite } from '../canvas-sprite.ts';
import type { Palette } from '../palette.ts';
import { contains, overlap, type View, withMargin } from '../scene.ts';
import type { Marks } from './marks.ts';
import { type KelpCosts, Mosaic } from './mosaic.ts';
import type { RopeColour } from './trail.ts';

/** A mosaic of the part of the maze that is in view, with about as many pixels as the screen. */
export class Overview extends CanvasSprite {
  private readonly marks: Marks;
  private readonly kelp: KelpCosts;
  private painted: { readonly mosaic: Mosaic; readonly palette: Palette } | undefined;

  constructor(marks: Marks, kelp: KelpCosts) {
    super();
    this.marks = marks;
    this.kelp = kelp;
  }

  invalidate(): void {
    this.painted = undefined;
  }

  draw(view: View, rope: RopeColour): void {
    const { marks, painted } = this;
    const world = { left: 0, top: 0, right: marks.width, bottom: marks.height };
    // Most mazes alternate wall and corridor, and only an even block takes in as much of each.
    const block = view.scale >= 1 ? 1 : 2 * Math.ceil(0.5 / view.scale);
    const serves =
      painted?.palette === view.palette &&
      (painted.mosaic.block === block || view.isZooming) &&
      contains(painted.mosaic.area, overlap(view.area, world));

    if (serves) {
      if (painted.mosaic.paintChanges(this.context)) this.commit();
    } else {
      const mosaic = new Mosaic(
        marks,
        this.kelp,
        overlap(withMargin(view.area, 0.25), world),
        block,
        view.palette,
        rope,
      );
      mosaic.paintAll(this.clear(mosaic.image.width, mosaic.image.height));
      this.commit();
      this.position.set(mosaic.area.left, mosaic.area.top);
      this.scale.set(block);
      this.painted = { mosaic, palette: view.palette };
    }
    this.setSmooth(view.scale * view.resolution < 4);
  }
}
