import type { Point } from '../grid/point.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { View } from './scene.ts';

export const LONGEST_TWEEN_MS = 320;
/** A shorter animation would fall between two frames. */
const SHORTEST_TWEEN_MS = 30;

/** How fast the ticks are coming. */
export type Pace = Pick<Timeline, 'isPlaying' | 'speed'>;

/** Times the animation from one tick to the next, forward or backward. A jump of several ticks is not animated. */
export class Tween {
  /** The tick that the movement comes from. */
  fromTick = 0;
  private tick: number | undefined;
  private began = 0;
  private duration = 0;

  /** How far the movement into this tick has got, from 0 to 1. */
  progress(tick: number, { isPlaying, speed }: Pace, view: View): number {
    if (tick !== this.tick) {
      const duration = isPlaying ? Math.min(LONGEST_TWEEN_MS, 1000 / speed) : LONGEST_TWEEN_MS;
      const tweens = this.tick !== undefined && Math.abs(tick - this.tick) === 1 && duration >= SHORTEST_TWEEN_MS;
      this.fromTick = tweens ? (this.tick as number) : tick;
      this.duration = tweens ? duration : 0;
      this.began = view.time;
      this.tick = tick;
    }
    return view.isStill || this.duration === 0 ? 1 : Math.min(1, (view.time - this.began) / this.duration);
  }
}

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function pointBetween(from: Point, to: Point, share: number): Point {
  return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
}

/** Slow at both ends. */
export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** The size, in cells, at which something one cell wide is still this many pixels across. */
export function atLeast(pixels: number, view: View): number {
  return Math.max(1, pixels / view.scale);
}
