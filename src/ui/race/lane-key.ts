import { letterOf } from '../../aquarium/race-summary.ts';
import { h, svg } from '../dom.ts';

/** The class that gives an element its lane's color and dashes. */
export function laneClass(index: number): string {
  return `lane-${letterOf(index).toLowerCase()}`;
}

export function laneBadge(index: number): HTMLElement {
  return h('b', { class: `lane-badge ${laneClass(index)}` }, letterOf(index));
}

/** A piece of the lane's line in the chart. */
export function laneLine(index: number): SVGElement {
  const line = svg('path', { class: 'lane-line', d: 'M1 4h28' });
  return svg('svg', { class: laneClass(index), width: 30, height: 8, 'aria-hidden': 'true' }, line);
}
