import { CanvasSource, Sprite, Texture } from 'pixi.js';

export function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

export function textureOf({ canvas }: CanvasRenderingContext2D): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas }) });
}

/** A sprite that is painted on as a 2D canvas. It looks the same on either renderer, and outlives a lost context. */
export class CanvasSprite extends Sprite {
  context = createContext(1, 1);

  constructor() {
    super();
    this.texture = textureOf(this.context);
  }

  /** Gives a blank canvas of this size, in device pixels, with no transform. */
  clear(width: number, height: number): CanvasRenderingContext2D {
    const { canvas } = this.context;
    if (canvas.width === Math.ceil(width) && canvas.height === Math.ceil(height)) {
      this.context.resetTransform();
      this.context.clearRect(0, 0, canvas.width, canvas.height);
    } else {
      const old = this.texture;
      this.context = createContext(width, height);
      this.texture = textureOf(this.context);
      old.destroy(true);
    }
    return this.context;
  }

  /** Call after painting. */
  commit(): void {
    this.texture.source.update();
  }

  setSmooth(isSmooth: boolean): void {
    const { style } = this.texture.source;
    const mode = isSmooth ? 'linear' : 'nearest';
    if (style.scaleMode === mode) return;
    style.scaleMode = mode;
    style.update();
  }

  override destroy(): void {
    super.destroy({ texture: true, textureSource: true });
  }
}
