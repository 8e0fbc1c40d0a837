// What the pictures of our own list and of a student's have in common.
import type { Point } from '../../grid/point.ts';
import { svg } from '../dom.ts';
import { NODE } from './geometry.ts';

const TAG = { character: 8.6, padding: 20, least: 56 };

export function arrowhead(name: string): SVGElement {
  const shape = { viewBox: '0 0 8 8', markerWidth: 9, markerHeight: 9, refX: 6.5, refY: 4 };
  const marker = { id: `arrow-${name}`, orient: 'auto', markerUnits: 'userSpaceOnUse', ...shape };
  return svg('marker', marker, svg('path', { d: 'M0 0.5L8 4L0 7.5z' }));
}

/** The style that puts something at a place, and lets it glide there from another. */
export function placed(place: Point, from = place): string {
  return `translate: ${place.x}px ${place.y}px; --from: ${from.x}px ${from.y}px`;
}

export function widthOfTag(text: string): number {
  return Math.max(TAG.least, TAG.character * text.length + TAG.padding);
}

/** A pointer's name, this far above (-1) or below (1) a node at the origin, with its tip towards it. */
export function drawTag(text: string, kind: string, side: number, distance: number): SVGElement {
  const [y, width] = [side * (NODE.height / 2 + distance), widthOfTag(text)];
  return svg(
    'g',
    { class: `tag ${kind}` },
    svg('path', { d: `M-6 ${y - side * 10}h12l-6 ${-side * 12}z` }),
    svg('rect', { x: -width / 2, y: y - 11, width, height: 22, rx: 11 }),
    svg('text', { y }, text),
  );
}
