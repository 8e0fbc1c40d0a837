import { Container, Sprite, type Texture } from 'pixi.js';
import { hash } from '../../grid/random.ts';
import { type Cell, KELP_COSTS, type MazeDraft, plainWater, WATER_COST } from '../../maze/maze.ts';
import { createContext, textureOf } from '../canvas-sprite.ts';
import type { Palette } from '../palette.ts';
import type { Area, View } from '../scene.ts';
import { WindowLayer } from '../window-layer.ts';
import { paintCost, paintFronds } from './kelp-art.ts';

/** Each cell that sways is a sprite. With more in view they are too small to be seen moving, and are painted once. */
const MOST_SWAYING = 1200;
/** Faint enough for the search's marks to stand out on it. */
const FROND_ALPHA = 0.8;

/** A picture for each cost. */
interface Fronds {
  readonly palette: Palette;
  /** In device pixels. */
  readonly side: number;
  readonly textures: ReadonlyMap<number, Texture>;
}

/** The kelp from close by. Only the cells in view are ever looked at. */
export class KelpBed extends Container {
  /** Undefined until there is kelp. */
  costs: Uint8Array | undefined;
  private readonly columns: number;
  private readonly rows: number;
  private readonly still: WindowLayer;
  private readonly swaying = new Container({ alpha: FROND_ALPHA });
  private fronds: Fronds | undefined;

  constructor({ width, height, costs }: MazeDraft) {
    super();
    this.columns = width;
    this.rows = height;
    this.costs = costs?.slice();
    this.still = this.addChild(new WindowLayer(width, height));
    this.addChild(this.swaying);
  }

  /** Takes an edited maze's costs, and names each cell that they change. */
  replant(wanted: Uint8Array | undefined, onChange: (cell: Cell) => void): void {
    if (wanted) this.costs ??= plainWater(wanted.length);
    const { costs } = this;
    for (let cell = 0; costs && cell < costs.length; cell++) {
      const cost = wanted?.[cell] ?? WATER_COST;
      if (costs[cell] === cost) continue;
      costs[cell] = cost;
      this.still.invalidate();
      onChange(cell);
    }
  }

  draw(view: View): void {
    const fronds = this.frondsFor(view);
    let inView = 0;
    this.eachKelp(view.area, () => inView++);
    this.still.visible = inView > MOST_SWAYING;
    this.swaying.visible = !this.still.visible;
    if (this.swaying.visible) this.sway(view, fronds);
    else this.still.cover(view, (context, area) => this.paintStill(context, area, fronds));
  }

  /** The numbers go on a layer above the search's marks. */
  paintCosts(context: CanvasRenderingContext2D, area: Area, palette: Palette): void {
    this.eachKelp(area, (x, y, cost) => paintCost(context, x, y, cost, palette));
  }

  override destroy(): void {
    this.forgetFronds();
    super.destroy({ children: true });
  }

  private paintStill(context: CanvasRenderingContext2D, area: Area, { textures }: Fronds): void {
    context.globalAlpha = FROND_ALPHA;
    this.eachKelp(area, (x, y, cost) => context.drawImage(textures.get(cost)?.source.resource, x, y, 1, 1));
    context.globalAlpha = 1;
  }

  private sway({ area, time }: View, { side, textures }: Fronds): void {
    const { swaying } = this;
    let used = 0;
    this.eachKelp(area, (x, y, cost) => {
      const sprite =
        (swaying.children[used++] as Sprite | undefined) ?? swaying.addChild(new Sprite({ anchor: { x: 0.5, y: 1 } }));
      const bits = hash(x, y);
      sprite.texture = textures.get(cost) as Texture;
      sprite.position.set(x + 0.5, y + 0.97);
      sprite.scale.set((bits & 1 ? 1 : -1) / side, 0.97 / side);
      // One current runs through the whole bed.
      sprite.skew.x = 0.16 * Math.sin(time / 800 - 0.55 * x + 0.3 * y + (bits & 14) / 14);
      sprite.visible = true;
    });
    for (let i = used; i < swaying.children.length; i++) (swaying.children[i] as Sprite).visible = false;
  }

  /** Painted near the size they are shown at, since shrinking a large picture makes it ragged. */
  private frondsFor({ scale, resolution, palette }: View): Fronds {
    const side = 2 ** Math.min(8, Math.ceil(Math.log2(scale * resolution)));
    if (this.fronds?.side === side && this.fronds.palette === palette) return this.fronds;
    this.forgetFronds();
    const paint = (cost: number): Texture => {
      const context = createContext(side, side);
      context.scale(side / 100, side / 100);
      paintFronds(context, cost, palette);
      return textureOf(context);
    };
    this.fronds = { palette, side, textures: new Map(KELP_COSTS.map((cost) => [cost, paint(cost)])) };
    return this.fronds;
  }

  private forgetFronds(): void {
    for (const sprite of this.swaying.removeChildren()) sprite.destroy();
    for (const texture of this.fronds?.textures.values() ?? []) texture.destroy(true);
    this.fronds = undefined;
  }

  private eachKelp({ left, top, right, bottom }: Area, visit: (x: number, y: number, cost: number) => void): void {
    const { costs, columns, rows } = this;
    for (let y = Math.max(0, Math.floor(top)); costs && y < Math.min(rows, bottom); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(columns, right); x++) {
        const cost = costs[y * columns + x] as number;
        if (cost > WATER_COST) visit(x, y, cost);
      }
    }
  }
}
