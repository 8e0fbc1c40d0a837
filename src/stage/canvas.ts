import type { Point } from '../grid/point.ts';
import { FONT, withAlpha } from './palette.ts';

export type Context = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

/** A shape's inside and its outline. Either may be left out. */
export interface Style {
  readonly fill?: Paint;
  readonly stroke?: Paint;
  readonly width?: number;
}

export function shape(context: Context, outline: string | Path2D, { fill, stroke, width = 2 }: Style): void {
  const path = typeof outline === 'string' ? new Path2D(outline) : outline;
  if (fill !== undefined) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke !== undefined) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke(path);
  }
}

export function circle(context: Context, x: number, y: number, radius: number, style: Style): void {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  shape(context, path, style);
}

/** A disc that fades out toward its edge. */
export function glow(context: Context, { x, y }: Point, radius: number, color: string, alpha: number): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, withAlpha(color, alpha));
  gradient.addColorStop(1, withAlpha(color, 0));
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Colors spread evenly from one point to another. */
export function linearGradient(context: Context, from: Point, to: Point, ...colors: string[]): CanvasGradient {
  const gradient = context.createLinearGradient(from.x, from.y, to.x, to.y);
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}

/** The same from one height down to another. */
export function downward(context: Context, top: number, bottom: number, ...colors: string[]): CanvasGradient {
  return linearGradient(context, { x: 0, y: top }, { x: 0, y: bottom }, ...colors);
}

/** Bold text, centered on the point. An outline keeps it readable over a picture. */
export function label(
  context: Context,
  text: string,
  { x, y }: Point,
  size: number,
  color: string,
  outline?: string,
  maxWidth?: number,
): void {
  context.font = `700 ${size}px ${FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  if (outline !== undefined) {
    Object.assign(context, { strokeStyle: outline, lineWidth: 0.22 * size, lineJoin: 'round' });
    context.strokeText(text, x, y + size * 0.36, maxWidth);
  }
  context.fillStyle = color;
  context.fillText(text, x, y + size * 0.36, maxWidth);
}
