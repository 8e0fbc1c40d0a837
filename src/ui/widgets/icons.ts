import { svg } from '../dom.ts';

/** Outlines on a 16 × 16 grid. */
const ICONS = {
  play: 'M5 3v10l8-5z',
  pause: 'M4.5 3h1.5v10h-1.5zM10 3h1.5v10h-1.5z',
  step: 'M6 3.5l4.5 4.5-4.5 4.5',
  back: 'M10 3.5l-4.5 4.5 4.5 4.5',
  restart: 'M3.5 3.5v9M12.5 3.5v9l-6.5-4.5z',
  finish: 'M12.5 3.5v9M3.5 3.5v9l6.5-4.5z',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  fit: 'M2.5 6v-3.5h3.5M10 2.5h3.5v3.5M13.5 10v3.5h-3.5M6 13.5h-3.5v-3.5',
  follow: 'M8 1.5v3M8 11.5v3M1.5 8h3M11.5 8h3M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9',
  undo: 'M5.5 3l-3 3 3 3M2.5 6h7.5a3.5 3.5 0 0 1 0 7h-3',
  redo: 'M10.5 3l3 3-3 3M13.5 6h-7.5a3.5 3.5 0 0 0 0 7h3',
  pencil: 'M3 13l.6-3 7-7 2.4 2.4-7 7zM9.3 4.3l2.4 2.4',
  trash: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
  close: 'M4 4l8 8M12 4l-8 8',
  projector: 'M2 3h12v8h-12zM8 11v3M5.5 14h5',
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const attributes = { viewBox: '0 0 16 16', class: `icon icon-${name}`, 'aria-hidden': 'true' };
  return svg('svg', attributes, svg('path', { d: ICONS[name] }));
}
