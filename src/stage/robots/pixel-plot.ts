import { createContext } from '../canvas-sprite.ts';
import { pixelOf } from '../palette.ts';
import type { Area } from '../scene.ts';

/** Below this many pixels a cell, shapes are too small to see and too many to paint. */
export const SHAPES_FROM = 7;

/** A world from afar: a pixel for each cell, or for each block of cells once those are smaller than a pixel. */
export class PixelPlot {
  private readonly area: Area;
  private readonly block: number;
  private readonly image: ImageData;
  private readonly pixels: Uint32Array;

  /** `scale` is in pixels a cell. */
  constructor(area: Area, scale: number) {
    this.area = area;
    this.block = Math.ceil(1 / scale);
    const blocks = (cells: number): number => Math.max(1, Math.ceil(cells / this.block));
    this.image = new ImageData(blocks(area.right - area.left), blocks(area.bottom - area.top));
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /** Gives a function that marks a cell in this color. */
  pixelSetter(color: string): (column: number, row: number) => void {
    const { area, block, pixels } = this;
    const { width } = this.image;
    const pixel = pixelOf(color);
    return (column, row) => {
      if (column < area.left || column >= area.right) return;
      pixels[Math.floor((row - area.top) / block) * width + Math.floor((column - area.left) / block)] = pixel;
    };
  }

  paintOn(context: CanvasRenderingContext2D): void {
    const { area, block, image } = this;
    const picture = createContext(image.width, image.height);
    picture.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(picture.canvas, area.left, area.top, image.width * block, image.height * block);
  }
}
