import type { Container } from 'pixi.js';
import type { Point } from '../grid/point.ts';
import type { Camera } from './camera.ts';
import type { Palette } from './palette.ts';
import type { SpritePool } from './sprite-pool.ts';

/** A rectangle in the world, where a cell is one unit and y grows downward. Right and bottom are just outside it. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What a scene needs to know to draw one frame. */
export interface View {
  /** The part of the world that is on screen. */
  readonly area: Area;
  /** CSS pixels a cell. */
  readonly scale: number;
  /** Device pixels a CSS pixel. */
  readonly resolution: number;
  /** In milliseconds. It stays at 0 when motion is reduced. */
  readonly time: number;
  /** With reduced motion, things are simply where they end up. */
  readonly isStill: boolean;
  /** While the zoom changes, a stretched picture will do. */
  readonly isZooming: boolean;
  readonly palette: Palette;
  readonly camera: Camera;
  /** Draws moving things above the scene's layers. */
  readonly sprites: SpritePool;
}

/** What the stage shows. It only observes its model, and can repaint all of itself from it. */
export interface Scene {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** The layers that change seldom. The stage destroys them when it is given another scene. */
  readonly layers: Container;
  /** What the camera follows. */
  readonly focus?: Point;
  /** How dim the water is, from 0 to 1. */
  readonly dimming?: number;
  /** An element to lay over the stage, such as a minimap. */
  readonly inset?: HTMLElement;
  /** The numbers on the rulers, where they are not simply the column and row from 0. */
  columnLabel?(x: number): number;
  rowLabel?(y: number): number;
  /** Returns true while a movement is still under way. */
  draw(view: View): boolean;
}

export function overlap(a: Area, b: Area): Area {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return {
    left,
    top,
    right: Math.max(left, Math.min(a.right, b.right)),
    bottom: Math.max(top, Math.min(a.bottom, b.bottom)),
  };
}

export function contains(outer: Area, inner: Area): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}

/** The whole cells that cover the area and a margin around it, given as a share of its size. */
export function withMargin({ left, top, right, bottom }: Area, share: number): Area {
  const [across, down] = [(right - left) * share, (bottom - top) * share];
  return {
    left: Math.floor(left - across),
    top: Math.floor(top - down),
    right: Math.ceil(right + across),
    bottom: Math.ceil(bottom + down),
  };
}
