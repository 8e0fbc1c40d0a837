import type { Point } from '../grid/point.ts';
import { speech } from './markers.ts';
import type { ColorName } from './palette.ts';
import type { View } from './scene.ts';

/** In cells, at size 1: how far a bubble reaches from its tip. */
const HEIGHT = 0.5;
const HALF_WIDTH = 0.64;

/** The middle of whoever speaks, and how far it reaches each way. */
interface Speaker extends Point {
  readonly up: number;
  readonly down: number;
}

/** Above the speaker, or below it in the top row, where the ruler and the stage's edge are. */
export function placeBubble(
  { area, sprites }: View,
  { text, color }: { readonly text: string; readonly color: ColorName },
  { x, y, up, down }: Speaker,
  pose: { readonly size: number; readonly alpha: number },
): void {
  const isAbove = y - up - HEIGHT * pose.size >= Math.max(0, area.top);
  const margin = area.left <= x && x <= area.right ? HALF_WIDTH * pose.size : -Infinity;
  const tip = { x: Math.max(area.left + margin, Math.min(x, area.right - margin)), y: isAbove ? y - up : y + down };
  sprites.place(speech(text, color, isAbove ? -1 : 1), tip, pose);
}
