import { Container } from 'pixi.js';
import { hash } from '../../grid/random.ts';
import { KELP_COSTS, WATER_COST } from '../../maze/maze.ts';
import type { Area, View } from '../scene.ts';
import { type Art, SpritePool } from '../sprite-pool.ts';
import { ViewportLayer } from '../viewport-layer.ts';
import { frondsOf, paintCost } from './kelp-art.ts';
import type { Marks } from './marks.ts';

/** Each cell that sways is a sprite. With more in view they are too small to be seen moving, and are painted once. */
const MAX_SWAYING = 1200;
/** Faint enough for the search's marks to stand out on it. */
const FROND_ALPHA = 0.8;

/** A picture for each cost. */
const FRONDS = new Map(KELP_COSTS.map((cost) => [cost, frondsOf(cost)]));

/** The kelp from close by. Only the cells in view are ever looked at. */
export class KelpBed extends Container {
  private readonly still: ViewportLayer;
  private readonly swaying = new SpritePool();

  constructor(private readonly marks: Marks) {
    super();
    this.still = this.addChild(new ViewportLayer(marks.width, marks.height));
    this.addChild(this.swaying.root);
  }

  invalidate(): void {
    this.still.invalidate();
  }

  draw(view: View): void {
    let inView = 0;
    this.eachKelp(view.area, () => inView++);
    this.still.visible = inView > MAX_SWAYING;
    this.swaying.begin(view);
    if (this.still.visible) this.still.paintIfStale(view, (context, area) => this.paintStill(context, area));
    else this.sway(view);
    this.swaying.end();
  }

  /** The numbers go on a layer above the search's marks. */
  paintCosts(context: CanvasRenderingContext2D, area: Area, view: View): void {
    this.eachKelp(area, (x, y, cost) => paintCost(context, x, y, cost, view));
  }

  override destroy(): void {
    this.swaying.forget();
    super.destroy({ children: true });
  }

  private paintStill(context: CanvasRenderingContext2D, area: Area): void {
    const pictureOf = (cost: number): CanvasImageSource =>
      this.swaying.textureFor(FRONDS.get(cost) as Art).source.resource;
    context.globalAlpha = FROND_ALPHA;
    this.eachKelp(area, (x, y, cost) => context.drawImage(pictureOf(cost), x, y, 1, 1));
    context.globalAlpha = 1;
  }

  private sway({ area, time }: View): void {
    this.eachKelp(area, (x, y, cost) => {
      const bits = hash(x, y);
      // One current runs through the whole bed. The picture shifts as it leans, so that its roots stay in place.
      const lean = 0.16 * Math.sin(time / 800 - 0.55 * x + 0.3 * y + (bits & 14) / 14);
      const pose = { size: 0.97, stretch: bits & 1 ? 1 : -1, lean, alpha: FROND_ALPHA };
      this.swaying.place(FRONDS.get(cost) as Art, { x: x + 0.5 - 0.485 * Math.sin(lean), y: y + 0.485 }, pose);
    });
  }

  private eachKelp({ left, top, right, bottom }: Area, visit: (x: number, y: number, cost: number) => void): void {
    const { costs, width, height } = this.marks;
    for (let y = Math.max(0, Math.floor(top)); costs && y < Math.min(height, bottom); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
        const cost = costs[y * width + x] as number;
        if (cost > WATER_COST) visit(x, y, cost);
      }
    }
  }
}
