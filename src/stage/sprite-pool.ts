import { Container, Sprite, type Texture } from 'pixi.js';
import type { Point } from '../grid/point.ts';
import { createContext, textureOf } from './canvas-sprite.ts';
import type { Palette } from './palette.ts';
import type { View } from './scene.ts';

/** A small picture, painted by our own code. */
export interface Art {
  /** Pictures with the same name are painted only once. */
  readonly name: string;
  /** The side of the square that it needs, in cells. The default is 1. */
  readonly span?: number;
  /** The origin is in the middle, and a cell is 100 units. */
  paint(context: CanvasRenderingContext2D, palette: Palette): void;
}

export interface Pose {
  /** 1 is as painted. */
  readonly size?: number;
  /** Multiplies the width alone. -1 mirrors. */
  readonly stretch?: number;
  /** Clockwise, in radians. */
  readonly angle?: number;
  /** How far the top leans to the left, in radians. */
  readonly lean?: number;
  readonly alpha?: number;
}

const MAX_TEXTURES = 600;

/** Draws art in the world. Each frame places all of its art again, back to front, and the sprites are reused. */
export class SpritePool {
  readonly root = new Container();
  private readonly textures = new Map<string, Texture>();
  private view: View | undefined;
  private used = 0;

  begin(view: View): void {
    if (view.palette !== this.view?.palette || this.textures.size > MAX_TEXTURES) this.forget();
    this.view = view;
    this.used = 0;
  }

  /** The point is where the art's middle goes, so the middle of cell (0,0) is (0.5, 0.5). */
  place(art: Art, { x, y }: Point, { size = 1, stretch = 1, angle = 0, lean = 0, alpha = 1 }: Pose = {}): void {
    const { area } = this.view as View;
    const reach = (art.span ?? 1) * size * Math.max(1, Math.abs(stretch));
    const isOutside =
      x < area.left - reach || x > area.right + reach || y < area.top - reach || y > area.bottom + reach;
    if (isOutside || alpha <= 0 || size <= 0) return;

    const density = this.densityFor(size);
    const sprite =
      (this.root.children[this.used++] as Sprite | undefined) ?? this.root.addChild(new Sprite({ anchor: 0.5 }));
    sprite.texture = this.textureFor(art, density);
    sprite.position.set(x, y);
    sprite.scale.set((size * stretch) / density, size / density);
    sprite.rotation = angle;
    sprite.skew.x = lean;
    sprite.alpha = Math.min(1, alpha);
    sprite.visible = true;
  }

  end(): void {
    for (let i = this.used; i < this.root.children.length; i++) (this.root.children[i] as Sprite).visible = false;
  }

  /** Frees every sprite and texture. */
  forget(): void {
    for (const sprite of this.root.removeChildren()) sprite.destroy();
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
  }

  /** Pixels a cell. Art is painted near the size it is shown at, since shrinking a large picture makes it ragged. */
  private densityFor(size: number): number {
    const { scale, resolution } = this.view as View;
    return 2 ** Math.max(3, Math.min(8, Math.ceil(Math.log2(scale * resolution * size))));
  }

  textureFor(art: Art, density = this.densityFor(1)): Texture {
    const key = `${art.name} ${density}`;
    let texture = this.textures.get(key);
    if (texture === undefined) {
      const side = Math.ceil((art.span ?? 1) * density);
      const context = createContext(side, side);
      context.setTransform(density / 100, 0, 0, density / 100, side / 2, side / 2);
      context.lineJoin = 'round';
      context.lineCap = 'round';
      art.paint(context, (this.view as View).palette);
      texture = textureOf(context);
      this.textures.set(key, texture);
    }
    return texture;
  }
}
