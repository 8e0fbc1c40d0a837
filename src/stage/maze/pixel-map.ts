import { EXIT, WALL, WATER_COST } from '../../maze/maze.ts';
import { mix, type Palette, pixelOf } from '../palette.ts';
import type { Area } from '../scene.ts';
import { type Marks, ON_PATH, VISITED, WAITING } from './marks.ts';
import type { PathColor } from './trail.ts';

/** How finely the share of wall and of visited water in a block, and its kelp, are told apart. */
const SHADES = 8;
const LEVELS = SHADES + 1;

/** The maze from afar: a pixel for each square block of cells. Averaging the block keeps it free of moiré. */
export class PixelMap {
  readonly area: Area;
  readonly image: ImageData;
  private readonly pixels: Uint32Array;
  /** The number of the update that last painted each pixel, so that none is painted twice in one. */
  private readonly paintedIn: Uint32Array;
  private updates = 0;
  private readonly shades: Uint32Array;
  private readonly accents: { readonly path: number; readonly waiting: number; readonly exit: number };

  constructor(
    private readonly marks: Marks,
    area: Area,
    /** Cells along one side of a pixel. */
    readonly block: number,
    readonly palette: Palette,
    path: PathColor,
  ) {
    // Blocks start on multiples of their size, or the picture would shimmer as the area moves.
    this.area = { ...area, left: area.left - (area.left % block), top: area.top - (area.top % block) };
    const pixelsFor = (cells: number): number => Math.max(1, Math.ceil(cells / block));
    this.image = new ImageData(pixelsFor(area.right - this.area.left), pixelsFor(area.bottom - this.area.top));
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.paintedIn = new Uint32Array(this.pixels.length);
    this.shades = shadesOf(palette);
    this.accents = { path: pixelOf(palette[path]), waiting: pixelOf(palette.brain), exit: pixelOf(palette.exit) };
  }

  paintAll(context: CanvasRenderingContext2D): void {
    const { width, height } = this.image;
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.pixels[y * width + x] = this.colorAt(x, y);
    context.putImageData(this.image, 0, 0);
  }

  /** Repaints the pixels whose cells have changed. Returns whether there were any. */
  paintChanges(context: CanvasRenderingContext2D): boolean {
    const { marks, area, block, image } = this;
    if (marks.changed === undefined) {
      this.paintAll(context);
      return true;
    }
    this.updates++;
    let [left, top, right, bottom] = [image.width, image.height, -1, -1];
    for (const cell of marks.changed) {
      const x = Math.floor(((cell % marks.width) - area.left) / block);
      const y = Math.floor((Math.floor(cell / marks.width) - area.top) / block);
      const index = y * image.width + x;
      if (x < 0 || x >= image.width || y < 0 || y >= image.height || this.paintedIn[index] === this.updates) continue;
      this.paintedIn[index] = this.updates;
      this.pixels[index] = this.colorAt(x, y);
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
    if (right >= 0) context.putImageData(image, 0, 0, left, top, right - left + 1, bottom - top + 1);
    return right >= 0;
  }

  private colorAt(pixelX: number, pixelY: number): number {
    const { cells, costs, width, height } = this.marks;
    const left = this.area.left + pixelX * this.block;
    const top = this.area.top + pixelY * this.block;
    const across = Math.min(this.block, width - left);
    const down = Math.min(this.block, height - top);
    let all = 0;
    let walls = 0;
    let visited = 0;
    for (let row = top * width + left, end = row + down * width; row < end; row += width) {
      for (let cell = row; cell < row + across; cell++) {
        const mark = cells[cell] as number;
        all |= mark;
        walls += mark & WALL;
        visited += mark & VISITED;
      }
    }
    // A block takes the color of its most important cell, so that a thin route stays visible.
    if (all & ON_PATH) return this.accents.path;
    if (all & WAITING) return this.accents.waiting;
    if (all & EXIT) return this.accents.exit;
    const count = across * down;
    const wallShade = ((walls * SHADES) / count + 0.5) | 0;
    const visitedShade = visited === 0 ? 0 : Math.ceil(((visited / VISITED) * SHADES) / (count - walls));
    let extraCost = 0;
    for (let row = top * width + left, end = row + down * width; costs && row < end; row += width) {
      for (let cell = row; cell < row + across; cell++) extraCost += (costs[cell] as number) - WATER_COST;
    }
    // There is one shade for each extra unit of cost.
    const kelpShade = extraCost === 0 ? 0 : Math.min(SHADES, Math.ceil(extraCost / Math.max(1, count - walls)));
    return this.shades[(kelpShade * LEVELS + wallShade) * LEVELS + visitedShade] as number;
  }
}

const shadesByPalette = new WeakMap<Palette, Uint32Array>();

/** By kelp, then wall, then visited water. */
function shadesOf(palette: Palette): Uint32Array {
  const water = mix(palette['water-top'], palette['water-bottom'], 0.85);
  const coral = mix(palette['coral-warm'], palette['coral-cool'], 0.6);
  const shadeAt = (_: unknown, i: number): number => {
    const share = (place: number): number => (Math.floor(i / LEVELS ** place) % LEVELS) / SHADES;
    const [kelp, walls, visited] = [share(2), share(1), share(0)];
    const ground = mix(water, palette.kelp, kelp === 0 ? 0 : 0.2 + 0.6 * kelp);
    return pixelOf(mix(mix(ground, coral, walls), palette.discovered, (0.55 - 0.15 * kelp) * visited));
  };
  const shades = shadesByPalette.get(palette) ?? Uint32Array.from({ length: LEVELS ** 3 }, shadeAt);
  shadesByPalette.set(palette, shades);
  return shades;
}
